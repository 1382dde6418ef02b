# build: compile
"""The evaluation function's features, each with a prior for its weight, which training refines.

A weight is in log-odds of winning. Most features are counted in points, as pieces are.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from wildtable.games.gondwana.pieces import CROWN, MOVERS, NAMES

POINT: Final = 0.03
# By kind, in points. Features use these and never the weights, so that old games still teach new weights.
WORTH: Final = vec[float]([25.0, 7.0, 7.0, 6.0, 4.0, 7.0, 3.0, 2.4, 2.8, 3.2, 1.2, 2.5, 40.0])

FEATURES: Final[list[str]] = []
PRIOR_MEANS: Final[list[float]] = []
# How far off each guess may be.
PRIOR_DEVIATIONS: Final[list[float]] = []


def _one(name: str, points: float, deviation: float) -> i64:
    FEATURES.append(name)
    PRIOR_MEANS.append(points * POINT)
    PRIOR_DEVIATIONS.append(deviation * POINT)
    return len(FEATURES) - 1


def _each_side(name: str, points: float, deviation: float) -> i64:
    """Add 0 for the bot's own side, 1 for the enemy's."""
    return min(_one(f"own {name}", points, deviation), _one(f"enemy {name}", -points, deviation))


def _each_turn(name: str, points: float, deviation: float) -> i64:
    """As `_each_side` for the side that rolls next; add 2 more for the side that waits."""
    return min(
        _each_side(f"{name} now", points, deviation), _each_side(f"{name} later", 0.5 * points, deviation)
    )


def _each_mover(name: str, deviation: float) -> i64:
    """Add the kind."""
    return min([_one(f"{NAMES[kind]} {name}", 0.0, deviation * WORTH[kind]) for kind in range(MOVERS)])


def _each_way(name: str, points: float, deviation: float) -> i64:
    """Add twice the way to the bot's own crown, and 1 more if the enemy does not roll next."""
    ways = ["beside", "in line with", "a leap from"]
    turns = ["now", "later"]
    return min([_one(f"{name} {way} the crown {turn}", points, deviation) for way in ways for turn in turns])


# Own pieces less the enemy's, by kind.
LEAD: Final = min(
    [_one(f"{NAMES[kind]} lead", WORTH[kind], 0.3 * WORTH[kind] + 0.5) for kind in range(CROWN)]
)
SNAKE_EATERS: Final = _one("eagles for snakes lead", 1.0, 2.0)
EMOVE_LEAD: Final = min(
    _one("extra lead", 3.0, 2.0), _one("skip lead", 3.0, 2.0), _one("rescue lead", 16.0, 4.0)
)
# A saved rescue is a second life for the beagle.
INSURANCE: Final = _one("rescue with a beagle lead", -8.0, 4.0)

# Where the pieces stand. These four count the own less the enemy's.
OUT: Final = _each_mover("exposed", 0.25)
FORWARD: Final = _each_mover("advance", 0.3)
FREE: Final = _each_mover("room", 0.2)
HUNTING: Final = _each_mover("nearness to the crown", 0.4)
# These two count the bot's own alone.
FREE_HIDDEN: Final = _each_mover("room while hidden", 0.2)
ESCORTED: Final = _each_mover("escorted", 0.2)
HOME_COVER: Final = _each_side("home plots in reach", 0.0, 10.0)
COVER: Final = _each_side("plots in reach", 0.0, 4.0)
BEAGLE_COVER: Final = _each_side("plots in the beagle's reach", 0.0, 6.0)
HIDDEN_WORTH: Final = _each_side("hidden worth", 0.1, 0.1)
KNOWN_SNAKES: Final = _each_side("exposed snakes", -3.5, 1.5)
SPENT_WORTH: Final = _each_side("spent worth", 0.0, 0.1)
ADVANCE: Final = _each_side("advance", 0.6, 0.3)
STRONG_ADVANCE: Final = _each_side("advance by worth", -0.1, 0.1)
CENTRE: Final = _each_side("centre by worth", 0.01, 0.05)
ROOM: Final = _each_side("room by worth", 0.03, 0.1)
RESCUE_PROGRESS: Final = _each_side("way to a rescue", 0.35, 0.2)
PURSUIT: Final = _each_side("pursuit", 0.15, 0.2)

# What the next number offers, averaged over the seven.
BEST: Final = _each_turn("best attack", 0.9, 0.5)
CAPTURE: Final = _each_turn("best capture", 0.55, 0.5)
ALL_CAPTURES: Final = _each_turn("all captures", 0.0, 0.3)
# Only one threat can be fled.
THREAT: Final = _each_turn("greatest threat", 0.0, 0.4)
BEAGLE_THREAT: Final = _each_turn("threat to the beagle", 0.0, 10.0)
CHALLENGE: Final = _each_turn("best challenge", 0.45, 0.5)
RESCUE: Final = _each_turn("rescue", 0.0, 0.5)
TWICE: Final = _each_turn("best attack with an E-move", 0.2, 0.3)
AMBUSH: Final = min(_one("enemy ambush now", -0.85, 0.5), _one("enemy ambush later", -0.7, 0.5))
TRUTH: Final = min(
    _one("enemy challenge's truth now", -0.7, 0.5), _one("enemy challenge's truth later", -0.6, 0.5)
)
TRAPS: Final = min(
    _one("enemy challenges' mean now", 0.0, 0.3), _one("enemy challenges' mean later", 0.0, 0.3)
)

# Features from here on do not grow as the armies shrink.
UNSCALED: Final = _one("bias", 0.0, 10.0)
# The bot expects to be the better player, and so takes no even gambles.
CONFIDENCE: Final = _one("confidence", 50.0, 50.0)
TO_ROLL: Final = _one("to roll", 1.0, 3.0)
QUIET: Final = _one("quiet", -20.0, 20.0)
RATIO: Final = _one("ratio of the armies", 0.0, 20.0)
SOLE_BEAGLE: Final = _one("sole beagle", 15.0, 15.0)
FEW_MOVERS: Final = _each_side("few movers", -10.0, 30.0)
FEW_HIDDEN: Final = _each_side("few hidden", -40.0, 40.0)
# The dangers to each crown. Those of the bot's own have even offsets, as in `_each_side`.
CROWN_OPEN: Final = _each_side("crown open", -3.0, 2.0)
CROWN_NEAR: Final = _each_side("enemy near the crown", -6.0, 8.0)
CROWN_LEAPER: Final = _each_side("dinosaur near the crown", -9.0, 8.0)
CROWN_EAGLE: Final = _each_side("eagle near the crown", 0.0, 8.0)
CROWN_CROWD: Final = _each_side("enemies around the crown", 0.0, 5.0)
CROWN_LINES: Final = _each_side("open lines to the crown", 0.0, 0.5)
CROWN_LEAPS: Final = _each_side("open leaps to the crown", 0.0, 1.5)
CROWN_GUARDS: Final = _each_side("movers around the crown", 0.0, 4.0)
CROWN_SHOT: Final = _each_side("crown shot at now", -30.0, 30.0)
_each_side("crown shot at later", -15.0, 20.0)
CROWN_REACHED: Final = _each_side("crown in reach now", -10.0, 20.0)
_each_side("crown in reach later", -5.0, 15.0)
# These are known only of the bot's own crown. A plot is bare if a raider there would not be caged.
BARE_TO_EAGLES: Final = _one("plots beside the crown bare to eagles", -1.0, 5.0)
BARE_TO_OTHERS: Final = _one("plots beside the crown bare to others", -1.0, 5.0)
BARE_LEAPS: Final = _one("bare leaps to the crown", 0.0, 5.0)
BARE_LEAPS_IN_SIGHT: Final = _one("bare leaps to the crown, with a dinosaur near", 0.0, 5.0)
APPROACH: Final = _each_way("enemy arrives", 0.0, 10.0)
FOOTHOLD: Final = _each_way("enemy stays", -5.0, 10.0)
# Each danger again, times its side's lead: whoever is ahead has more to lose.
AT_STAKE: Final[i64] = len(FEATURES)
for _index in range(CROWN_OPEN, AT_STAKE):
    _one(f"{FEATURES[_index]}, when ahead", 0.0, 0.5 * PRIOR_DEVIATIONS[_index] / POINT)

OWN_DANGERS: Final[list[int]] = [
    index + again
    for index in [*range(CROWN_OPEN, BARE_TO_EAGLES, 2), *range(BARE_TO_EAGLES, AT_STAKE)]
    for again in (0, AT_STAKE - CROWN_OPEN)
]
