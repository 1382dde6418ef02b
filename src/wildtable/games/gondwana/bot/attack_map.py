# build: compile
"""The attack map: who could reach each square with each number.

It has one entry for each square and number: a set of bits, one for each seat's kind of mover and
one for each way in which an unknown piece might move. Number 0 stands for any number, as a dinosaur leaps.
It is an estimate: winding paths may cross themselves here, and an unknown kangaroo never jumps.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from wildtable.games.gondwana.board import CELLS, EMPTY, PLOTS
from wildtable.games.gondwana.paths import LEAPS, STEPS, can_jump, directions, may_bend, mixes
from wildtable.games.gondwana.pieces import (
    BEAGLE,
    CROWN,
    DINOSAUR,
    EAGLE,
    KANGAROO,
    KINDS,
    MOVERS,
    RABBIT,
    RACCOON,
    SNAKE,
    UNKNOWN,
    WIN,
    kind_of,
    outcome,
    seat_of,
)

# The bits of unknown pieces, above both seats' own.
GAITS: Final = 32
ORTHOGONAL: Final = 1
DIAGONAL: Final = 2
MIXED: Final = 4
LEAPING: Final = 8


def gait(kind: i64) -> i64:
    if kind == DINOSAUR:
        return LEAPING
    if mixes(kind):
        return MIXED
    first, last = directions(kind)
    return (ORTHOGONAL if first == 0 else 0) | (DIAGONAL if last == 8 else 0)


def _bit(seat: i64, kind: i64, diagonal: bool) -> i64:
    """Raccoons and rabbits have a second bit for their diagonal paths, so that the two never mix."""
    if diagonal and kind in (RACCOON, RABBIT):
        kind = MOVERS if kind == RACCOON else MOVERS + 1
    return 1 << 16 * seat + kind


def _union(seat: i64, kinds: list[int]) -> i64:
    bits: i64 = 0
    for kind in kinds:
        bits |= _bit(seat, kind, False) | _bit(seat, kind, True)
    return bits


def _steppers(diagonal: bool) -> i64:
    wanted = MIXED | (DIAGONAL if diagonal else ORTHOGONAL)
    bits = wanted << GAITS
    for kind in range(MOVERS):
        if gait(kind) & wanted:
            bits |= _bit(0, kind, diagonal) | _bit(1, kind, diagonal)
    return bits


def _beaters(victim: i64) -> list[int]:
    return [kind for kind in range(MOVERS) if outcome(kind, victim) == WIN]


# By seat * KINDS + kind: the bits of that kind, and of the seat's movers that would cage that kind.
BITS: Final = vec[i64](
    [_union(seat, [kind] if kind < MOVERS else []) for seat in range(2) for kind in range(KINDS)]
)
BEATERS: Final = vec[i64]([_union(seat, _beaters(kind)) for seat in range(2) for kind in range(KINDS)])

ORTHOGONALS: Final = _steppers(False)
DIAGONALS: Final = _steppers(True)
_KANGAROOS: Final = _union(0, [KANGAROO]) | _union(1, [KANGAROO])
# By kind * 8 + direction: a bit for each direction in which the path may go on.
_BENDS: Final = vec[i64](
    [
        sum([1 << onward for onward in range(8) if may_bend(kind, direction, onward)])
        for kind in range(UNKNOWN + 1)
        for direction in range(8)
    ]
)
# After the entries comes their union for each square.
_UNIONS: Final[i64] = CELLS * 8
_BLANK: Final = vec[i64]([0] * (_UNIONS + CELLS))
# For `danger`, where no enemy is unknown.
NO_STRIKES: Final = vec[float]([0.0] * (16 * KINDS))


def entry(attacks: vec[i64], square: i64, number: i64) -> i64:
    return attacks[square * 8 + number] | attacks[square * 8]


def anyone(attacks: vec[i64], square: i64) -> i64:
    """The bits of all that reach the square with some number."""
    return attacks[_UNIONS + square]


def strike_odds(odds: vec[float], crowd: float) -> vec[float]:
    """By gaits * KINDS + victim: the chance that unknown pieces which arrive in those ways can cage it.

    `odds` are by kind, for one unknown piece; `crowd` is how many usually arrive together.
    """
    table = vec[float]([0.0] * (16 * KINDS))
    for gaits in range(1, 16):
        chance = 0.0
        for kind in range(MOVERS):
            if gait(kind) & gaits:
                chance += odds[kind]
            # A rabbit cages nothing but the crown.
            table[gaits * KINDS + kind] = (
                _any_of(chance, crowd) if kind < RABBIT else table[gaits * KINDS + EAGLE]
            )
        table[gaits * KINDS + SNAKE] = _any_of(odds[EAGLE], crowd) if gaits & MIXED else 0.0
        table[gaits * KINDS + CROWN] = _any_of(chance, crowd)
    return table


def _any_of(chance: float, crowd: float) -> float:
    return chance * crowd / (1.0 + chance * (crowd - 1.0))


def danger(attacks: vec[i64], square: i64, victim: i64, enemy: i64, strike: vec[float]) -> float:
    """The chance that the enemy's next number lets it cage a piece of that kind on the square."""
    beaters, total = BEATERS[enemy * KINDS + victim], 0.0
    if not anyone(attacks, square) & (beaters | 15 << GAITS):
        return 0.0
    for number in range(1, 8):
        bits = entry(attacks, square, number)
        total += 1.0 if bits & beaters else strike[(bits >> GAITS) * KINDS + victim]
    return total / 7.0


def attack_map(board: vec[i64], winding: bool) -> vec[i64]:
    attacks = _BLANK[:]
    for plot in PLOTS:
        piece = board[plot]
        kind = kind_of(piece)
        if piece == EMPTY or kind in (SNAKE, CROWN):
            continue
        if kind == UNKNOWN:
            bits = (ORTHOGONAL | DIAGONAL | MIXED) << GAITS
            _leap(attacks, plot, LEAPING << GAITS)
        else:
            bits = BITS[seat_of(piece) * KINDS + kind]
        if kind == DINOSAUR:
            _leap(attacks, plot, bits)
        elif winding:
            _spread(attacks, board, plot, 1, bits)
        else:
            _cast(attacks, board, plot, kind, bits)
    if winding:
        _flood(attacks, board)
    for plot in PLOTS:
        bits = 0
        for number in range(8):
            bits |= attacks[plot * 8 + number]
        attacks[_UNIONS + plot] = bits
    return attacks


def _leap(attacks: vec[i64], plot: i64, bits: i64) -> None:
    for leap in LEAPS:
        attacks[(plot + leap) * 8] |= bits


def _cast(attacks: vec[i64], board: vec[i64], start: i64, kind: i64, bits: i64) -> None:
    first, last = directions(kind)
    bending = bits & MIXED << GAITS if kind == UNKNOWN else bits if kind in (BEAGLE, EAGLE) else 0
    for direction in range(first, last):
        step, square = STEPS[direction], start
        line = bits & (ORTHOGONALS if direction < 4 else DIAGONALS)
        number: i64 = 1
        while number < 8:
            attacks[(square + step) * 8 + number] |= line
            if board[square + step] == EMPTY:
                square += step
                number += 1
                if bending:
                    _bend(attacks, board, square, kind, direction, number, bending)
            elif kind == KANGAROO and can_jump(board, start, square, step):
                square += 2 * step
            else:
                break


def _bend(
    attacks: vec[i64], board: vec[i64], corner: i64, kind: i64, direction: i64, used: i64, bits: i64
) -> None:
    bends = _BENDS[kind * 8 + direction]
    for onward in range(8):
        if bends >> onward & 1:
            step, square = STEPS[onward], corner
            for number in range(used, 8):
                square += step
                attacks[square * 8 + number] |= bits
                if board[square] != EMPTY:
                    break


def _flood(attacks: vec[i64], board: vec[i64]) -> None:
    """Every mover's walks at once, a step at a time."""
    empty = vec[i64](capacity=len(PLOTS))
    for plot in PLOTS:
        if board[plot] == EMPTY:
            empty = append(empty, plot)
    for number in range(1, 7):
        for plot in empty:
            bits = attacks[plot * 8 + number]
            if bits:
                _spread(attacks, board, plot, number + 1, bits)


def _spread(attacks: vec[i64], board: vec[i64], plot: i64, number: i64, bits: i64) -> None:
    orthogonal, diagonal, kangaroos = bits & ORTHOGONALS, bits & DIAGONALS, bits & _KANGAROOS
    for direction in range(4):
        attacks[(plot + STEPS[direction]) * 8 + number] |= orthogonal
        step = STEPS[direction + 4]
        attacks[(plot + step) * 8 + number] |= diagonal
        if kangaroos and can_jump(board, plot, plot, step):
            for onward in range(4, 8):
                attacks[(plot + 2 * step + STEPS[onward]) * 8 + number] |= kangaroos
