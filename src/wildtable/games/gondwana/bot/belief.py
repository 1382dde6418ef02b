# build: compile
"""What the enemy's hidden pieces are likely to be, from where they stand and what they have not done."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from wildtable.games.gondwana.board import EMPTY, PLOTS, depth
from wildtable.games.gondwana.paths import STEPS
from wildtable.games.gondwana.pieces import (
    ARMY,
    CROWN,
    DINOSAUR,
    EXPOSED,
    HIDDEN,
    KINDS,
    MOVERS,
    SNAKE,
    UNKNOWN,
    make,
)
from wildtable.games.gondwana.position import unseen
from wildtable.games.gondwana.rules import GondwanaState

# By column, from the back. Mild, because some players set up at random.
_CROWN_COLUMNS: Final = vec[float]([10.0, 1.5, 0.5, 0.3])
_SNAKE_COLUMNS: Final = vec[float]([1.1, 1.05, 0.95, 0.95])
_STRONG_COLUMNS: Final = vec[float]([0.8, 0.9, 1.1, 1.2])


def neighbours(board: vec[i64], square: i64, cell: i64) -> i64:
    """How many of the eight squares around hold exactly that."""
    count: i64 = 0
    for step in STEPS:
        if board[square + step] == cell:
            count += 1
    return count


def balance(odds: vec[float], counts: vec[i64], rounds: i64) -> None:
    """Scale rows of KINDS weights until each sums to 1 and each kind appears as often as `counts` says."""
    rows = len(odds) // KINDS
    totals = vec[float]([0.0] * KINDS)
    for _ in range(rounds):
        for kind in range(KINDS):
            total = 1e-12
            for row in range(rows):
                total += odds[row * KINDS + kind]
            totals[kind] = float(counts[kind]) / total
        for row in range(rows):
            total = 1e-12
            for kind in range(KINDS):
                odds[row * KINDS + kind] *= totals[kind]
                total += odds[row * KINDS + kind]
            for kind in range(KINDS):
                odds[row * KINDS + kind] /= total


class Belief:
    """`odds[index * KINDS + kind]` is the chance that the piece on `squares[index]` is of that kind."""

    def __init__(self, known: GondwanaState, enemy: i64) -> None:
        self.known = known
        self.enemy = enemy
        unknown = make(enemy, UNKNOWN, HIDDEN)
        self.squares = vec[i64]([plot for plot in PLOTS if known.board[plot] == unknown])
        self.counts = unseen(known, enemy)
        self.odds = vec[float]([1.0] * (len(self.squares) * KINDS))
        for index in range(len(self.squares)):
            self._weigh(index)
        balance(self.odds, self.counts, 4)

    def _weigh(self, index: i64) -> None:
        board, square, row = self.known.board, self.squares[index], index * KINDS
        column = min(depth(self.enemy, square), 3)
        # A piece that stayed put with room to move, while others went out, probably cannot move.
        gone = 1.0 - float(len(self.squares)) / ARMY
        mover = 1.0 / (1.0 + 0.6 * gone * float(neighbours(board, square, EMPTY)))
        for kind in range(MOVERS):
            self.odds[row + kind] = mover * _STRONG_COLUMNS[column] if kind <= DINOSAUR else mover
        self.odds[row + SNAKE] = _SNAKE_COLUMNS[column]
        # Crowns are kept beside snakes, and behind pieces that stay.
        snakes = neighbours(board, square, make(self.enemy, SNAKE, EXPOSED))
        guards = neighbours(board, square, board[square])
        shelter = 1.0 + 0.5 * float(snakes) + 0.25 * gone * float(guards)
        self.odds[row + CROWN] = _CROWN_COLUMNS[column] * shelter

    def frontier(self) -> vec[float]:
        """By kind, the odds for an average hidden piece that has room to come out."""
        odds = vec[float]([0.0] * KINDS)
        total = 1e-9
        for index in range(len(self.squares)):
            weight = 0.05 + float(neighbours(self.known.board, self.squares[index], EMPTY))
            total += weight
            for kind in range(KINDS):
                odds[kind] += weight * self.odds[index * KINDS + kind]
        for kind in range(KINDS):
            odds[kind] /= total
        return odds
