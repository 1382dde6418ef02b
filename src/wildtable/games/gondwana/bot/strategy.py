"""Gondwana's bots and coach."""

import math
import random
from collections.abc import Sequence

from librt.vecs import vec

from wildtable.bots import Budget, Strategy
from wildtable.bots.strategy import best
from wildtable.engine import Game, Message
from wildtable.games.gondwana import position
from wildtable.games.gondwana.actions import GENERATE, PLACE, is_move
from wildtable.games.gondwana.bot import hints, model
from wildtable.games.gondwana.bot.evaluation import Evaluator
from wildtable.games.gondwana.bot.features import CONFIDENCE, OWN_DANGERS
from wildtable.games.gondwana.bot.heuristic import Heuristic
from wildtable.games.gondwana.bot.one_ply import OnePly, draw_chance, sigmoid
from wildtable.games.gondwana.bot.setups import next_odds, placed_kinds
from wildtable.games.gondwana.pieces import ARMY
from wildtable.games.gondwana.rules import MOVING, SECRETS, SETUP, GondwanaState
from wildtable.games.gondwana.schema import View

GENTLE_PREFERENCES = model.read_preferences(
    {"back": {"crown": 2.0}, "second": {"crown": 3.0}, "third": {"crown": 2.5}}
)
STEADY_PREFERENCES = model.read_preferences(
    {
        "back": {"crown": 7.0, "rabbit": 1.0},
        "front": {"beagle": 1.0, "lion": 1.0, "tiger": 1.0, "elephant": 0.5, "rhino": 0.5},
        "guard": {"snake": 2.0},
    }
)

# The gentle bot notices about this many of its moves, and misjudges each by about this many points.
_NOTICED = 4
_NOISE = 1.5

# In training the strong bot draws its moves, and loses in many ways. At its best it mostly loses to a raid,
# so it plays with more weight on the dangers to its crown than it learned, and with more snakes around it.
_WARINESS = 1.6
_WALL = model.read_preferences({"guard": {"snake": 3.0}, "by a corner": {"snake": 1.0}})
# Without the draws a lead is also safer than it was in training.
_SHARPNESS = 1.5
# Lines evaluated to tell what a number is worth.
_GLANCE = 8


class GondwanaStrategy(Strategy):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        learned = model.shipped()
        self.preferences = [sum(pair) for pair in zip(learned.preferences, _WALL, strict=True)]
        self.playing_weights = list(learned.weights)
        # The chances that it reports are for a game between equals.
        self.judging_weights = [_SHARPNESS * weight for weight in learned.weights]
        self.judging_weights[CONFIDENCE] = 0.0
        for index in OWN_DANGERS:
            self.playing_weights[index] *= _WARINESS
            # A seat cannot see the same dangers to the other crown, so sharpening them would make it gloomy.
            self.judging_weights[index] = learned.weights[index]

    def gentle(self, view: View, seat: int, legal: Sequence[int], rng: random.Random) -> int:
        """Overlooks most of its moves, and never thinks of the reply."""
        if view["phase"] == "setup":
            return self._place(view, legal, rng, GENTLE_PREFERENCES)
        moves = [action for action in legal if is_move(action)]
        noticed = rng.sample(moves, min(_NOTICED, len(moves))) or list(legal)
        heuristic = Heuristic(position.restore(self.game, view), 0.0)
        return best(noticed, [heuristic.score(action) + rng.gauss(0, _NOISE) for action in noticed], rng)

    def steady(self, view: View, seat: int, legal: Sequence[int], rng: random.Random) -> int:
        if view["phase"] == "setup":
            return self._place(view, legal, rng, STEADY_PREFERENCES)
        heuristic = Heuristic(position.restore(self.game, view), 1.0)
        return best(legal, [heuristic.score(action) for action in legal], rng)

    def strong(self, view: View, seat: int, legal: Sequence[int], rng: random.Random, budget: Budget) -> int:
        if view["phase"] == "setup":
            return self._place(view, legal, rng, self.preferences)
        # Every E-move can still be played once the number is known.
        if GENERATE in legal:
            return GENERATE
        return best(legal, self._look_ahead(view, legal, budget, self.playing_weights), rng)

    def values(
        self, view: View, seat: int, legal: Sequence[int], rng: random.Random, budget: Budget
    ) -> list[float]:
        if view["phase"] == "setup":
            return [0.5] * len(legal)
        return self._look_ahead(view, legal, budget, self.judging_weights)

    def _look_ahead(
        self, view: View, legal: Sequence[int], budget: Budget, weights: list[float]
    ) -> list[float]:
        """One iteration evaluates one action, the likeliest first."""
        rounds = budget.rounds()
        known = position.restore(self.game, view)
        one_ply = OnePly(known, [int(action) for action in legal], vec[float](weights))
        for _ in rounds:
            if not one_ply.step():
                break
        return one_ply.values()

    def chances(self, state: GondwanaState) -> list[float]:
        """The two seats' own opinions, averaged, and what the number that was just rolled adds."""
        if state.phase in (SETUP, SECRETS):
            return [0.5, 0.5]
        seat, weights = state.turn, vec[float](self.judging_weights)
        views = [position.masked(state, viewer) for viewer in range(2)]
        opinions = [Evaluator(known, viewer, weights).evaluate(known) for viewer, known in enumerate(views)]
        lead = (opinions[seat] - opinions[1 - seat]) / 2
        playing = 1 - draw_chance(state.quiet)
        if state.phase == MOVING:
            one_ply = OnePly(views[seat], state.legal_actions(), weights)
            for _ in range(_GLANCE):
                one_ply.step()
            rolled = min(max(max(one_ply.evaluated), 1e-6), 1 - 1e-6)
            playing = max(playing, rolled)
            rolled = min(rolled / playing, 1 - 1e-6)
            lead += math.log(rolled / (1 - rolled)) - opinions[seat]
        shares = [playing * sigmoid(lead), playing * sigmoid(-lead)]
        return shares if seat == 0 else shares[::-1]

    def explain(self, view: View, seat: int, action: int) -> Message:
        return hints.explain(position.restore(self.game, view), action)

    def reviews(self, view: View) -> bool:
        return view["phase"] != "setup"

    def _place(self, view: View, legal: Sequence[int], rng: random.Random, preferences: list[float]) -> int:
        placed = placed_kinds(position.read_board(view["board"]), view["turn"], len(view["board"]) % ARMY)
        odds = next_odds(placed, preferences)
        return rng.choices(legal, [odds[action - PLACE] + 1e-9 for action in legal])[0]


STRATEGY = GondwanaStrategy
