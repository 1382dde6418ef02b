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
# Lines evaluated to tell what a number is worth.
_GLANCE = 8


class GondwanaStrategy(Strategy):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.model = model.shipped()
        self.preferences = [sum(pair) for pair in zip(self.model.preferences, _WALL, strict=True)]
        self.wary_weights = list(self.model.weights)
        for index in OWN_DANGERS:
            self.wary_weights[index] *= _WARINESS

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
        return GENERATE if GENERATE in legal else super().strong(view, seat, legal, rng, budget)

    def values(
        self, view: View, seat: int, legal: Sequence[int], rng: random.Random, budget: Budget
    ) -> list[float]:
        """One iteration evaluates one action, the likeliest first."""
        if view["phase"] == "setup":
            return [0.5] * len(legal)
        rounds = budget.rounds()
        known, weights = position.restore(self.game, view), vec[float](self.wary_weights)
        one_ply = OnePly(known, [int(action) for action in legal], weights)
        for _ in rounds:
            if not one_ply.step():
                break
        # The chances are for a game between equals. Without its confidence the bot still ranks them alike.
        odds = math.exp(weights[CONFIDENCE])
        return [value / (value + (1 - value) * odds) for value in one_ply.values()]

    def chances(self, state: GondwanaState) -> list[float]:
        """The two seats' own opinions, averaged, and what the number that was just rolled adds."""
        if state.phase in (SETUP, SECRETS):
            return [0.5, 0.5]
        seat, weights = state.turn, vec[float](self.model.weights)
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
