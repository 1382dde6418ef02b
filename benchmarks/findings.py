"""The tables of docs/findings.md.

python benchmarks/findings.py [GAME ...]
python benchmarks/findings.py --fair [GAME ...]
"""

import sys
from typing import Any

import wildtable
from wildtable import games
from wildtable.lab.report.results import Figures, Share

# Games between equals, games against each weaker bot, and the iterations of `strong`.
EFFORT = {
    "ecosphere": (1500, 100, 1),
    "gondwana": (1000, 200, 30),
    "habitat": (500, 100, 1),
    "sealife": (4000, 2000, 1),
    "trivia": (500, 200, 1),
}
# Tables with a fair start: the game, players, other options, games of `steady` and of `strong`, and a seed.
# Seeds 7 and 8 helped to tune the rules for four players.
FAIR: list[tuple[str, int, dict[str, Any], tuple[int, int], int]] = [
    ("ecosphere", 2, {}, (2000, 2000), 7),
    ("ecosphere", 3, {}, (2000, 2000), 7),
    ("ecosphere", 4, {}, (6000, 2000), 9),
    ("ecosphere", 5, {}, (2000, 4000), 7),
    ("ecosphere", 2, {"rules": "basic"}, (2000, 2000), 7),
    ("ecosphere", 3, {"rules": "basic"}, (2000, 2000), 7),
    ("ecosphere", 4, {"rules": "basic"}, (6000, 2000), 7),
    ("ecosphere", 5, {"rules": "basic"}, (2000, 2000), 7),
    ("habitat", 2, {}, (2000, 2000), 7),
    ("habitat", 3, {}, (2000, 2000), 7),
    ("habitat", 4, {}, (2000, 2000), 9),
    ("habitat", 2, {"board": "full"}, (300, 300), 9),
]
HEAD = """\
| game | players | games | wins by seat, % | nobody wins | strong against random | against steady \
| decisions | lead changes |
| --- | --- | --- | --- | --- | --- | --- | --- | --- |"""
FAIR_HEAD = """\
| game | players | options | games | `steady`: wins by seat, % | `strong` | furthest from its share |
| --- | --- | --- | --- | --- | --- | --- |"""


def simulate(game_id: str, players: int, bots: str, count: int, seed: int = 1, **options: Any) -> Figures:
    iterations = EFFORT.get(game_id, (0, 0, 1))[2]
    run = wildtable.simulate(
        game_id, players=players, bots=bots, games=count, options=options, iterations=iterations, seed=seed
    )
    return run.variants[0]


def title(game_id: str) -> str:
    return games.game_class(game_id).title.rpartition(": ")[2]


def percent(share: Share) -> float:
    return 100 * (share.share or 0.0)


def with_interval(share: Share) -> str:
    low, high = share.interval
    return f"{percent(share):.0f}% ({100 * low:.0f}–{100 * high:.0f})"


def by_seat(seats: list[Share]) -> str:
    reach = max(abs(100 * end - percent(seat)) for seat in seats for end in seat.interval)
    return " / ".join(f"{percent(seat):.1f}" for seat in seats) + f" ±{reach:.1f}"


def row(game_id: str, players: int) -> list[object]:
    equals, unequals, _ = EFFORT.get(game_id, (1000, 200, 1))
    level = simulate(game_id, players, "strong", equals)
    uneven = [simulate(game_id, players, f"strong,{bot}", unequals) for bot in ("random", "steady")]
    length = level.length.decisions
    assert length and level.lead_changes
    return [
        title(game_id),
        players,
        f"{equals:,}",
        by_seat(level.wins_by_seat),
        f"{percent(level.no_winner):.1f}%",
        *(with_interval(each.wins_by_bot["strong"]) for each in uneven),
        f"{length.median} ({length.p5}–{length.p95})",
        f"{level.lead_changes.mean:.1f}",
    ]


def fair_row(
    game_id: str, players: int, options: dict[str, Any], counts: tuple[int, int], seed: int
) -> list[object]:
    tables = [
        simulate(game_id, players, bot, count, seed, fair_start=True, **options).wins_by_seat
        for bot, count in zip(("steady", "strong"), counts, strict=True)
    ]
    return [
        title(game_id),
        players,
        " ".join(f"`{name}={str(value).lower()}`" for name, value in options.items()),
        " and ".join(f"{count:,}" for count in dict.fromkeys(counts)),
        *map(by_seat, tables),
        f"{max(abs(percent(seat) - 100 / players) for seats in tables for seat in seats):.1f}",
    ]


def show(cells: list[object]) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    asked = [word for word in sys.argv[1:] if word != "--fair"] or games.ids()
    if "--fair" in sys.argv:
        print(FAIR_HEAD)
        for table in FAIR:
            if table[0] in asked:
                show(fair_row(*table))
    else:
        print(HEAD)
        for game_id in asked:
            for players in games.game_class(game_id).player_counts:
                show(row(game_id, players))


if __name__ == "__main__":
    main()
