"""Fits the evaluation weights to each generation's games, and remembers what the earlier ones showed.

The critic's weights forecast what came next (least-squares temporal differences). They say what goes with
winning, which is not always what brings it about. The draws among good moves are experiments that tell the
two apart, and they correct the weights that play (a natural actor-critic).
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wildtable.bots.lookahead import td_targets
from wildtable.games.gondwana.bot.features import PRIOR_DEVIATIONS, PRIOR_MEANS

Floats = NDArray[np.float64]

# How much of a position's target comes from beyond the next one, for the weights and for set-ups.
TD_LAMBDA = 0.85
SETUP_TD_LAMBDA = 0.99
# How much luck is in a position's target, as a standard deviation.
NOISE = 0.07
# How firmly a correction is held to leave the winning chances as they were.
RESTRAINT = 0.04
# How much of its weight a generation's evidence keeps in the next, when the bot plays a little differently.
MEMORY = 0.85


@dataclass
class Trajectory:
    """One seat's game: its army's traits, its features before each roll, and whether it won."""

    army: Floats
    features: NDArray[np.float32]
    won: float
    # For each draw: how the move's slopes differed from those to be expected, and the row that came next.
    trials: NDArray[np.float32]
    rows: list[int]

    def chances(self, weights: Floats) -> Floats:
        return np.asarray(1 / (1 + np.exp(-np.clip(self.features @ weights, -30, 30))))

    def errors(self, weights: Floats) -> Floats:
        chances = self.chances(weights)
        return np.asarray(td_targets(chances.tolist(), self.won, TD_LAMBDA) - chances)

    def first_target(self, weights: Floats) -> float:
        return td_targets(self.chances(weights).tolist(), self.won, SETUP_TD_LAMBDA)[0]


class Learner:
    def __init__(self) -> None:
        self.prior = np.diag(1 / np.array(PRIOR_DEVIATIONS) ** 2)
        self.critic = np.array(PRIOR_MEANS)
        # How sure the positions make the critic, and how sure the draws make the correction.
        self.curvature = np.zeros_like(self.prior)
        self.firmness = np.zeros_like(self.prior)
        # What the draws were worth, along each weight.
        self.gains = np.zeros_like(self.critic)

    def learn(self, games: list[Trajectory]) -> Floats:
        """Returns the weights to play with."""
        self._fit_critic(games)
        trials = np.concatenate([game.trials for game in games]) / NOISE
        # Nothing is left to surprise after a game's last move.
        surprises = np.concatenate([np.append(game.errors(self.critic), 0.0)[game.rows] for game in games])
        firmness = (trials.T @ trials).astype(np.float64)
        self.firmness = MEMORY * self.firmness + firmness
        self.gains = MEMORY * self.gains + firmness @ self.critic + surprises @ trials / NOISE
        held = self.firmness + RESTRAINT * self.curvature + self.prior
        return np.asarray(self.critic + np.linalg.solve(held, self.gains - self.firmness @ self.critic))

    def _fit_critic(self, games: list[Trajectory]) -> None:
        """Newton's steps on a logistic loss, held near the weights so far. The targets move at each step."""
        features = np.concatenate([game.features for game in games])
        before, earlier = self.critic, MEMORY * self.curvature
        for step in range(24):
            if step % 8 == 0:
                chances = np.concatenate([game.chances(self.critic) for game in games]).astype(np.float32)
                self.curvature = earlier + (features.T * (chances * (1 - chances))) @ features
            errors = np.concatenate([game.errors(self.critic) for game in games]).astype(np.float32)
            # Rows pull less than their curvature says, since a target mostly moves with its forecast.
            pull = (1 - TD_LAMBDA) * earlier @ (self.critic - before) + self.prior @ (
                self.critic - PRIOR_MEANS
            )
            self.critic = self.critic + np.linalg.solve(self.curvature + self.prior, errors @ features - pull)
