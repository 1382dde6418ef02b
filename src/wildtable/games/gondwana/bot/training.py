"""Training by playing: `wildtable train gondwana`.

Each generation plays itself and `steady`, which raids more boldly. It looks one move ahead, and draws among
its best moves. `learner.py` fits the evaluation weights; the set-up preferences follow how the games went.
"""

import math
import random
import signal
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from multiprocessing import Pool

import numpy as np
from librt.vecs import vec

from wildtable.bots.strategy import best
from wildtable.engine import CHANCE, OVER
from wildtable.games.gondwana import GondwanaGame, position
from wildtable.games.gondwana.actions import GENERATE, PLACE
from wildtable.games.gondwana.bot.evaluation import Evaluator
from wildtable.games.gondwana.bot.features import CONFIDENCE, PRIOR_MEANS
from wildtable.games.gondwana.bot.heuristic import Heuristic
from wildtable.games.gondwana.bot.learner import Floats, Learner, Trajectory
from wildtable.games.gondwana.bot.model import WEIGHTS, Model, read_preferences
from wildtable.games.gondwana.bot.one_ply import OnePly
from wildtable.games.gondwana.bot.setups import TRAITS, crown_square, next_odds, traits
from wildtable.games.gondwana.bot.strategy import STEADY_PREFERENCES
from wildtable.games.gondwana.pieces import ARMY, KINDS
from wildtable.games.gondwana.rules import READY, ROLLING, GondwanaState

__all__ = ["WEIGHTS", "train"]

GENERATIONS = 12
MATCHES = 16_000
# Lines evaluated for a decision: most of them on straight paths.
WIDTH = 20
# A move that is this much worse, in log-odds, is drawn e times less often.
TEMPERATURE = 0.035
# In log-odds. The learner finds less, since its draws lose games that the bot would win.
CONFIDENT = 2.0

# Some armies are set up carelessly, so that the bot learns to face those too.
CARELESS = read_preferences({"back": {"crown": 2.0}, "second": {"crown": 1.0}})
FIRST_PREFERENCES = read_preferences(
    {
        "back": {"crown": 6.0, "rabbit": 1.0, "beagle": -1.5},
        "second": {"crown": 2.0},
        "edge": {"crown": 1.0},
        "front": {"beagle": 1.0, "lion": 1.0, "tiger": 1.0, "elephant": 0.5, "rhino": 0.5, "dinosaur": 0.5},
        "guard": {"snake": 3.0},
        "leap": {"snake": 1.5},
        "by a corner": {"snake": 2.0},
    }
)


def train(seed: int, effort: float, progress: Callable[[float], None]) -> bytes:
    total = max(1, round(MATCHES * effort))
    # Later generations are larger: they have finer things to tell apart.
    ends = sorted({math.ceil(total * (count / GENERATIONS) ** 2) for count in range(GENERATIONS + 1)})
    model, learner = Model(list(PRIOR_MEANS), FIRST_PREFERENCES), Learner()
    armies: list[Floats] = []
    returns: list[float] = []
    # Ctrl+C is for the parent, which then ends the workers.
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        for start, stop in pairwise(ends):
            trajectories: list[Trajectory] = []
            for count, pair in enumerate(pool.imap(partial(match, model, seed), range(start, stop)), start):
                trajectories += pair
                progress(count / total)
            weights = learner.learn(trajectories)
            weights[CONFIDENCE] = CONFIDENT
            for green, yellow in zip(trajectories[::2], trajectories[1::2], strict=True):
                armies.append(green.army - yellow.army)
                returns.append(green.first_target(learner.critic) - yellow.first_target(learner.critic))
            model = Model(weights.tolist(), fit_preferences(np.array(armies), np.array(returns)).tolist())
    progress(1.0)
    return model.dump()


def match(model: Model, seed: int, count: int) -> list[Trajectory]:
    """A trajectory for each seat, from one game against itself or two against `steady`."""
    rng = random.Random(f"{seed} {count}")
    if count % 8 == 0:
        return play(model, "winding" if count % 3 == 2 else "straight", [0, 1], rng)
    return play(model, "straight", [0], rng) + play(model, "straight", [1], rng)


def play(model: Model, paths: str, learners: list[int], rng: random.Random) -> list[Trajectory]:
    """The game of each learning seat. `steady` takes the other, if there is one."""
    state = position.new_game(GondwanaGame(2, {"paths": paths}))
    # Against itself, the bot has no reason for confidence.
    counted = np.ones(len(model.weights), np.float32)
    counted[CONFIDENCE] = len(learners) == 1
    weights = vec[float]((counted * model.weights).tolist())
    armies = []
    for seat in range(2):
        preferences = CARELESS if len(learners) == 2 and rng.random() < 0.25 else model.preferences
        armies.append(_set_up(state, preferences if seat in learners else STEADY_PREFERENCES, rng))
    seen: list[list[vec[float]]] = [[], []]
    trials: list[list[Floats]] = [[], []]
    rows: list[list[int]] = [[], []]
    while state.to_act != OVER:
        legal = state.legal_actions()
        if state.phase == ROLLING:
            for seat in learners:
                known = position.masked(state, seat)
                evaluator = Evaluator(known, seat, weights)
                evaluator.evaluate(known)
                seen[seat].append(evaluator.features)
        if state.to_act == CHANCE or len(legal) == 1:
            state.apply(rng.choice(legal))
        elif state.phase == READY:
            state.apply(GENERATE)
        elif state.turn in learners:
            one_ply = OnePly(position.masked(state, state.turn), legal, weights)
            for _ in range(WIDTH):
                one_ply.step()
            action, trial = _draw(one_ply, rng)
            trials[state.turn].append(trial)
            rows[state.turn].append(len(seen[state.turn]))
            state.apply(action)
        else:
            heuristic = Heuristic(position.masked(state, state.turn), 1.0)
            state.apply(best(legal, [heuristic.score(action) for action in legal], rng))
    return [
        Trajectory(
            armies[seat],
            np.array(seen[seat], np.float32) * counted,
            float(state.winner == seat),
            np.array(trials[seat], np.float32).reshape(-1, len(weights)) * counted,
            rows[seat],
        )
        for seat in learners
    ]


def _draw(one_ply: OnePly, rng: random.Random) -> tuple[int, Floats]:
    """One of the best actions, and its slopes less those to be expected of the draw."""
    top = max(one_ply.evaluated)
    unit = TEMPERATURE * top * (1 - top) + 1e-9
    places = [place for place, chance in enumerate(one_ply.evaluated) if chance > top - 5 * unit]
    odds = [math.exp((one_ply.evaluated[place] - top) / unit) for place in places]
    slopes = np.array([one_ply.slopes[place] for place in places])
    [drawn] = rng.choices(range(len(places)), odds)
    return one_ply.legal[places[drawn]], slopes[drawn] - np.array(odds) @ slopes / sum(odds)


def _set_up(state: GondwanaState, preferences: list[float], rng: random.Random) -> Floats:
    """Places the next army. Returns how many of each kind stand on squares of each trait."""
    placed: list[int] = []
    for _ in range(ARMY):
        placed += rng.choices(range(KINDS), next_odds(placed, preferences))
        state.apply(PLACE + placed[-1])
    army = np.zeros((len(TRAITS), KINDS))
    crown = crown_square(placed)
    for index, kind in enumerate(placed):
        army[traits(index, crown), kind] += 1
    return army.ravel()


def fit_preferences(armies: Floats, returns: Floats) -> Floats:
    """Likes what went well, but never so much that a piece's place becomes predictable."""
    effects = np.linalg.solve(armies.T @ armies + 600 * np.eye(armies.shape[1]), armies.T @ returns)
    return np.asarray(np.array(FIRST_PREFERENCES) + np.clip(80 * effects, -2.5, 2.5))
