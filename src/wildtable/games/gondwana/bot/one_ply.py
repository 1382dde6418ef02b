# build: compile
"""One-ply search: the chance of winning after each action, one move ahead."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from wildtable.games.gondwana import actions
from wildtable.games.gondwana.actions import is_move, is_rescue, move_parts, rescue_action
from wildtable.games.gondwana.board import EMPTY, home
from wildtable.games.gondwana.bot.evaluation import NO_FEATURES, Evaluator
from wildtable.games.gondwana.bot.features import POINT, WORTH
from wildtable.games.gondwana.bot.heuristic import Heuristic
from wildtable.games.gondwana.pieces import (
    ARMY,
    CROWN,
    HIDDEN,
    KINDS,
    MOVERS,
    SNAKE,
    UNKNOWN,
    WIN,
    kind_of,
    make,
    outcome,
)
from wildtable.games.gondwana.rules import AFTER, FINISHED, QUIET_LIMIT, RESCUING, GondwanaState

# An E-move played before the move is as good as one kept for after it, less this share.
_PREMATURE: Final = 0.002


def sigmoid(log_odds: float) -> float:
    return 1.0 / (1.0 + math.exp(-max(-30.0, min(log_odds, 30.0))))


def draw_chance(quiet: i64) -> float:
    """The chance of a draw after so many quiet moves."""
    return math.pow(float(min(quiet, QUIET_LIMIT)) / (QUIET_LIMIT + 1), 6.0)


class OnePly:
    """Evaluates the actions a line at a time, likeliest first, so that it can be stopped at any moment.

    A line is an action, or `use extra` with the move that follows it.
    """

    def __init__(self, known: GondwanaState, legal: list[int], weights: vec[float]) -> None:
        self.known = known
        self.legal = legal
        self.seat = known.turn
        self.heuristic = Heuristic(known, 1.0)
        self.evaluator = Evaluator(known, known.turn, weights)
        self.guesses = [self.heuristic.score(action) for action in legal]
        # Evaluated chances by place in `legal`; negative until then.
        self.evaluated = [-1.0] * len(legal)
        # For training: by place, that chance's slope along each weight, and those of the line in hand.
        self.slopes = [self.evaluator.features] * len(legal)
        self.expected = self.evaluator.features
        # Each has its guess, its place in `legal` and its last action. The likeliest is last.
        self.lines: list[tuple[float, int, int]] = []
        for place, action in enumerate(legal):
            if action == actions.USE_EXTRA and known.phase == AFTER:
                self.lines += [
                    (self.heuristic.score(move) - 1.0, place, move) for move in known.legal_moves()
                ]
            elif not self._premature(action):
                self.lines.append((self.guesses[place], place, action))
        self.lines.sort()

    def _premature(self, action: i64) -> bool:
        emove = is_rescue(action) or action in (actions.USE_EXTRA, actions.USE_SKIP)
        return emove and self.known.phase not in (AFTER, RESCUING)

    def step(self) -> bool:
        """Evaluate one more line. Returns whether any is left."""
        if self.lines:
            _, place, action = self.lines.pop()
            state = self.known.copy()
            if action != self.legal[place]:
                state._play(actions.USE_EXTRA)
            self.expected = NO_FEATURES[:]
            value = self._value(state, action)
            if value > self.evaluated[place]:
                self.evaluated[place], self.slopes[place] = value, self.expected
        return len(self.lines) > 0

    def values(self) -> list[float]:
        """Needs one step at least. What was not evaluated is guessed, and never comes out best."""
        top = max(self.evaluated)
        anchor = self.guesses[self.evaluated.index(top)]
        values = self.evaluated.copy()
        for place, action in enumerate(self.legal):
            if values[place] < 0.0:
                behind = 0.0 if self._premature(action) else max(anchor - self.guesses[place], 0.0)
                loss = math.exp(-POINT * self.evaluator.scale * min(behind, 50.0))
                values[place] = (1.0 - _PREMATURE) * top * loss / (1.0 - top + top * loss)
        return values

    def _value(self, state: GondwanaState, action: i64) -> float:
        if is_move(action) and kind_of(state.board[move_parts(action)[1]]) == UNKNOWN:
            return self._challenge(state, action)
        state._play(action)
        return self._outcome(state, 1.0, 0.0)

    def _challenge(self, state: GondwanaState, action: i64) -> float:
        """Defenders that come to the same are evaluated once, by the kind nearest to their mean worth."""
        start, end = move_parts(action)
        attacker, evaluator = kind_of(state.board[start]), self.evaluator
        odds = evaluator.belief.odds[evaluator.rows[end] * KINDS : (evaluator.rows[end] + 1) * KINDS]
        total = odds[CROWN]
        if odds[SNAKE] > 0.0:
            total += self._meet(state, action, SNAKE, odds[SNAKE], 0.0)
        for verdict in range(3):
            share, mean = 0.0, 0.0
            for kind in range(MOVERS):
                if outcome(attacker, kind) == verdict:
                    share += odds[kind]
                    mean += odds[kind] * WORTH[kind]
            if share == 0.0:
                continue
            typical: i64 = 0
            surplus = 1e9
            for kind in range(MOVERS):
                gap = mean / share - WORTH[kind]
                if odds[kind] > 0.0 and outcome(attacker, kind) == verdict and abs(gap) < abs(surplus):
                    typical, surplus = kind, gap
            total += self._meet(state, action, typical, share, surplus if verdict == WIN else 0.0)
        return min(total, 1.0)

    def _meet(self, state: GondwanaState, action: i64, defender: i64, share: float, surplus: float) -> float:
        after = state.copy()
        after.board[move_parts(action)[1]] = make(1 - self.seat, defender, HIDDEN)
        after._play(action)
        return self._outcome(after, share, surplus)

    def _outcome(self, state: GondwanaState, share: float, surplus: float) -> float:
        """What a state that comes with that probability adds to the line's chance, and to its slope."""
        chance = self._win_chance(state, surplus)
        expected, features, slope = self.expected, self.evaluator.features, share * chance * (1.0 - chance)
        for index in range(len(features)):
            expected[index] += slope * features[index]
        return share * chance

    def _win_chance(self, state: GondwanaState, surplus: float) -> float:
        """The chance of winning, with `surplus` more points, once a rescue that is due has been made."""
        if state.phase == RESCUING:
            state._play(self._rescue(state))
        if state.phase == FINISHED:
            return 1.0 if state.winner == self.seat else 0.0
        log_odds = self.evaluator.evaluate(state)
        return sigmoid(log_odds + surplus * POINT * self.evaluator.scale) * (1.0 - draw_chance(state.quiet))

    def _rescue(self, state: GondwanaState) -> i64:
        chosen: i64 = actions.DECLINE
        top = -1e9
        for kind in range(MOVERS):
            if state.may_rescue(kind):
                for index in range(ARMY):
                    square = home(self.seat, index)
                    if state.board[square] == EMPTY:
                        score = self.heuristic.rescue_value(kind, square)
                        if score > top:
                            chosen, top = rescue_action(kind, square), score
        return chosen
