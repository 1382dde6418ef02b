"""Ecosphère."""

import random
from collections.abc import Mapping
from typing import Any

from wildtable.engine import CHANCE, Constant, Game, Option
from wildtable.games.ecosphere import position
from wildtable.games.ecosphere.cards import ABOVE_END_CARD, CARD_NAMES, whole_deck
from wildtable.games.ecosphere.rules import (
    ACTION_TEXTS,
    CLOUDS,
    DRAW,
    PLAY,
    PLAYING,
    EcosphereState,
    Player,
    play_parts,
)

# Under `fair_start`, by the rules and the number of players: the points that each seat starts with.
FAIR_POINTS = {
    "full": {2: [1, 0], 3: [2, 1, 0], 4: [2, 2, 0, 0], 5: [2, 2, 0, 0, 0]},
    "basic": {2: [0, 0], 3: [0, 0, 0], 4: [1, 0, 0, 0], 5: [1, 0, 0, 0, 0]},
}


class Ecosphere(Game):
    id = "ecosphere"
    title = "Ecosphère"
    player_counts = range(2, 6)
    declared_options = (
        Option("rules", "full", ("full", "basic")),
        Option("fair_start", False, (False, True), suggested=True),
    )
    declared_constants = (
        Constant("start_points", range(100), "the points that a seat starts with", per_seat=True),
        Constant("above_end_card", range(25, 103), "the cards above the end card before the deal"),
    )
    age = 8
    minutes = (15, 30)
    has_secrets = True
    action_texts = ACTION_TEXTS

    def __init__(self, players: int = 2, options: Mapping[str, Any] | None = None) -> None:
        super().__init__(players, options)
        self.whole_deck = whole_deck(players)
        usual = FAIR_POINTS[self.options["rules"]][players] if self.options["fair_start"] else [0] * players
        self.start_points: list[int] = self.options.get("start_points", usual)
        self.above_end_card: int = self.options.get("above_end_card", ABOVE_END_CARD[players])
        if self.above_end_card >= (cards := sum(self.whole_deck)):
            raise ValueError(
                f"option 'above_end_card' must be less than the {cards} cards of {players} players"
            )

    def sample(self, view: Mapping[str, Any], seat: int | None, rng: random.Random) -> EcosphereState:
        return self._read(position.invent(view, seat, rng))

    def _start(self) -> EcosphereState:
        seats = [Player([], [], [], []) for _ in range(self.players)]
        full = self.options["rules"] == "full"
        clouds: list[list[int]] = [[] for _ in range(CLOUDS)]
        state = EcosphereState(self, full, self.start_points, clouds, seats)
        state.set_deck(self.whole_deck.copy())
        state.until_end = self.above_end_card
        return state

    def _read(self, given: object) -> EcosphereState:
        return position.read(self._start(), given)

    def _write(self, state: EcosphereState) -> Any:
        return position.write(state)

    def _view(self, state: EcosphereState, seat: int | None) -> Any:
        return position.view(state, seat)

    def _refusal(self, state: EcosphereState, action: int) -> str:
        if state.to_act == CHANCE:
            # Listing the legal deals would tell what is in the deck.
            return "that card cannot be dealt" if action < PLAY else "a card must be dealt first"
        if state.phase == PLAYING and PLAY <= action < DRAW:
            card = play_parts(action)[0]
            if card not in state.seats[state.turn].hand:
                return f"{CARD_NAMES[card]} is not in the hand"
            return "a lower cloud goes to the hand, and a higher one to the journal"
        return super()._refusal(state, action)


GAME = Ecosphere
