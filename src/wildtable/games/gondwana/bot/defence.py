# build: compile
"""How well a seat defends its own crown: the plots that it could be attacked from, and who covers them."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from wildtable.games.gondwana.board import EMPTY
from wildtable.games.gondwana.bot import features as w
from wildtable.games.gondwana.bot.attack_map import (
    BEATERS,
    BITS,
    DIAGONALS,
    NO_STRIKES,
    ORTHOGONALS,
    anyone,
    danger,
    entry,
)
from wildtable.games.gondwana.paths import LEAPS, STEPS
from wildtable.games.gondwana.pieces import (
    BEAR,
    COUNTS,
    CROWN,
    DINOSAUR,
    EAGLE,
    KINDS,
    MOVERS,
    SNAKE,
    WIN,
    belongs,
    kind_of,
    outcome,
)
from wildtable.games.gondwana.rules import GondwanaState

# The ways to a crown: from beside it, along an open line, and by a dinosaur's leap.
_BESIDE: Final = 0
_LINE: Final = 1
_LEAP: Final = 2
_WAYS: Final = 3


class Defence:
    def __init__(self, state: GondwanaState, attacks: vec[i64], seat: i64) -> None:
        self.board = state.board
        self.attacks = attacks
        self.seat = seat
        self.dinosaurs = state.in_cage(1 - seat, DINOSAUR) < COUNTS[DINOSAUR]
        # By way * 8 + number: whether an enemy gets in place, and its chance of not being caged there.
        self.arrives = vec[float]([0.0] * (_WAYS * 8))
        self.stays = self.arrives[:]

    def weigh(self, crown: i64, later: i64, features: vec[float]) -> None:
        for direction in range(8):
            self._weigh_line(crown, direction, features)
            self._weigh_leap(crown + LEAPS[direction], features)
        features[w.BARE_LEAPS_IN_SIGHT] = features[w.BARE_LEAPS] * features[w.CROWN_LEAPER]
        for way in range(_WAYS):
            for number in range(1, 8):
                features[w.APPROACH + 2 * way + later] += self.arrives[way * 8 + number] / 7.0
                features[w.FOOTHOLD + 2 * way + later] += self.stays[way * 8 + number] / 7.0

    def _weigh_line(self, crown: i64, direction: i64, features: vec[float]) -> None:
        board, step = self.board, STEPS[direction]
        walkers = ORTHOGONALS if direction < 4 else DIAGONALS
        plot = crown + step
        if not self._open_to_attack(plot):
            return
        # Only an eagle gets past a snake.
        features[w.BARE_TO_EAGLES] += self._bare(plot, EAGLE)
        if kind_of(board[plot]) != SNAKE:
            features[w.BARE_TO_OTHERS] += self._bare(plot, BEAR)
        self._approach(_BESIDE, plot, walkers)
        while board[plot] == EMPTY and self._open_to_attack(plot + step):
            plot += step
            self._approach(_LINE, plot, walkers)

    def _weigh_leap(self, plot: i64, features: vec[float]) -> None:
        cell = self.board[plot]
        lands = cell == EMPTY or (belongs(cell, self.seat) and outcome(DINOSAUR, kind_of(cell)) == WIN)
        if lands and self.dinosaurs:
            features[w.BARE_LEAPS] += self._bare(plot, DINOSAUR)
            self._approach(_LEAP, plot, BITS[(1 - self.seat) * KINDS + DINOSAUR])

    def _open_to_attack(self, plot: i64) -> bool:
        return self.board[plot] == EMPTY or belongs(self.board[plot], self.seat)

    def _bare(self, plot: i64, raider: i64) -> float:
        """The chance that the seat's next number could not cage a raider of that kind there."""
        return 1.0 - danger(self.attacks, plot, raider, self.seat, NO_STRIKES)

    def _approach(self, way: i64, plot: i64, raiders: i64) -> None:
        cell, enemy = self.board[plot], (1 - self.seat) * KINDS
        raiders &= anyone(self.attacks, plot) & BEATERS[enemy + (CROWN if cell == EMPTY else kind_of(cell))]
        for kind in range(MOVERS):
            bits = raiders & BITS[enemy + kind]
            if bits:
                bare = self._bare(plot, kind)
                for number in range(1, 8):
                    if entry(self.attacks, plot, number) & bits:
                        self.arrives[way * 8 + number] = 1.0
                        self.stays[way * 8 + number] = max(self.stays[way * 8 + number], bare)
