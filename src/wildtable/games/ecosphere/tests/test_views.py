"""What the presenter tells a table: events, running scores and previews."""

import itertools
import random

import pytest

import wildtable
from wildtable import games
from wildtable.engine.quiz import LANGUAGES

CLOUDS = [
    ["tundra 1"],
    ["desert 4", "taiga 2"],
    ["forest 5"],
    ["savanna 1", "savanna 4"],
    ["chaparral 3"],
    ["grassland 6"],
]
EXAMPLE = [["taiga", 3], ["desert", 2], ["tundra", 1], ["forest", 4], ["savanna", 2]]


class Table:
    def __init__(self, players=2, rules="full", hand=("forest 1",), journal=(), **changes):
        game = wildtable.load("ecosphere", players, rules=rules)
        others = [[] for _ in range(players - 1)]
        self.presenter = games.presenter(game)
        self.state = game.new_state(
            {
                "phase": "play",
                "turn": 0,
                "deck": ["desert 5", "desert 5", "taiga 3"],
                "until_end": 2,
                "turns_left": None,
                "clouds": CLOUDS,
                "hands": [list(hand), *others],
                "known": [[], *others],
                "journals": [list(journal), *others],
                "waiting": [],
                **changes,
            }
        )

    def guide(self):
        legal = [self.state.action_text(action) for action in self.state.legal_actions()]
        return self.presenter.guide(self.state.view(0), 0, legal)

    def step(self, text, seat=0):
        action = self.state.parse_action(text)
        before, seen = self.state.view(seat), self.state.seen(action, seat)
        self.state.apply(action)
        return before, seen, self.state.view(seat)

    def events(self, text, seat=0):
        return self.presenter.events(*self.step(text, seat))


def with_cloud(number, cards):
    return [cards if index == number - 1 else pile for index, pile in enumerate(CLOUDS)]


def test_the_example_of_the_rules_is_split_into_depth_and_sets():
    page = Table(journal=EXAMPLE).guide()["pages"][0]
    assert page["deepest"] == [{"place": 4, "cards": 4, "points": 16}, {"place": 1, "cards": 3, "points": 3}]
    assert [(run["length"], run["points"]) for run in page["runs"]] == [(5, 15), (2, 3), (1, 1)]
    assert (page["depth"], page["sets"], page["total"]) == (19, 19, 38)


def test_a_card_that_moves_depth_to_the_left_is_previewed_as_a_loss():
    journal = [["forest", 1], ["taiga", 1], ["desert", 1], ["tundra", 2], ["savanna", 2]]
    assert Table(journal=journal).guide()["takes"]["3"]["gain"] == (2 + 8 + 15 + 1) - (8 + 10 + 15)
    assert Table(journal=journal).guide()["takes"]["3"]["remark"] == "loss"


def test_a_preview_says_where_a_card_lands_and_when_it_is_the_last_in_hand():
    last, more = (Table(hand=hand).guide() for hand in (["forest 1"], ["forest 1", "taiga 6"]))
    assert more["landings"] == {"forest 1": 1, "taiga 6": 6}
    assert [guide["takes"]["3"]["remark"] for guide in (last, more)] == ["lastCard", None]


@pytest.mark.parametrize(("rules", "clouds"), [("full", ["1"]), ("basic", [])])
def test_only_the_full_rules_preview_cloud_one_for_a_six(rules, clouds):
    assert list(Table(rules=rules, hand=["taiga 6"]).guide()["takes"]) == clouds


def test_new_biomes_are_previewed_in_the_best_order_that_the_rules_allow():
    pile = ["desert 3", "desert 4", "desert 6", "rainforest 2", "taiga 1", "taiga 2"]
    table = Table(journal=[["tundra", 2]], clouds=with_cloud(2, pile))
    start = table.guide()
    table.step("play forest 1 journal 2")
    totals = {}
    for order in itertools.permutations(["desert", "rainforest", "taiga"], 2):
        state = table.state.copy()
        for biome in order:
            state.apply(state.parse_action(f"open {biome}"))
        totals[order] = state.standing("score").scores[0]

    assert start["takes"]["2"]["order_follows"]
    assert start["takes"]["2"]["gain"] == max(totals.values()) - start["pages"][0]["total"]
    openings = {biome: preview["page"]["total"] for biome, preview in table.guide()["openings"].items()}
    assert openings == {
        biome: max(total for order, total in totals.items() if order[0] == biome) for biome, _ in totals
    }
    assert len(set(openings.values())) > 1


def test_a_play_to_the_journal_tells_the_cards_the_place_and_the_gain():
    assert Table(journal=[["taiga", 1]]).events("play forest 1 journal 2") == [
        {
            "kind": "play",
            "seat": 0,
            "card": "forest 1",
            "cloud": 1,
            "taken": 2,
            "to": "journal",
            "cards": ["desert 4", "taiga 2"],
        },
        {"kind": "open", "seat": 0, "biome": "desert", "place": 2, "cards": ["desert 4"], "waited": False},
        {"kind": "score", "seat": 0, "gain": 6, "total": 8},
    ]


def test_choosing_one_of_two_new_biomes_opens_both():
    table = Table()
    assert [event["kind"] for event in table.events("play forest 1 journal 2")] == ["play"]
    opened = [
        (event["biome"], event["place"]) for event in table.events("open taiga") if event["kind"] == "open"
    ]
    assert opened == [("taiga", 1), ("desert", 2)]


@pytest.mark.parametrize(("seat", "card"), [(0, "taiga 3"), (1, None), (None, None)])
def test_only_its_owner_is_told_a_drawn_card(seat, card):
    table = Table(hand=[])
    assert table.events("draw", seat) == [{"kind": "empty_hand", "seat": 0}]
    assert table.events("deal taiga 3", seat) == [{"kind": "draw", "seat": 0, "card": card, "setup": False}]


def test_a_refill_is_told_apart_from_a_top_up():
    table = Table(hand=["forest 2"])
    table.step("play forest 2 journal 4")
    assert table.events("deal taiga 3") == [
        {"kind": "refill", "cloud": 4, "card": "taiga 3", "cause": "empty"}
    ]
    assert table.events("deal desert 5") == [
        {"kind": "refill", "cloud": 5, "card": "desert 5", "cause": "top_up"}
    ]


def test_the_end_card_is_told_with_the_turns_that_each_seat_has_left():
    table = Table(players=3, hand=[], turn=1, until_end=0)
    assert table.guide()["turns"] is None
    table.step("draw")
    assert table.events("deal taiga 3")[-1] == {"kind": "end_card"}
    assert table.guide()["turns"] == [1, 1, 2]


@pytest.mark.parametrize(("known", "reveals"), [([], True), (["forest 1"], False)])
def test_playing_a_card_reveals_it_unless_everybody_knew_it(known, reveals):
    table = Table(known=[known, []])
    assert table.presenter.reveals(*table.step("play forest 1 journal 2")) is reveals
    assert not table.presenter.reveals(*table.step("open taiga"))


def test_a_replay_shows_every_hand():
    table = Table(hands=[["forest 1"], ["taiga 6"]])
    assert table.presenter.open_view(table.state)["hands"] == [["forest 1"], ["taiga 6"]]


@pytest.mark.parametrize(("players", "deck", "until_end"), [(2, 62, 52), (5, 103, 81)])
def test_the_material_counts_the_deck_and_has_a_source_for_each_biomes_facts(players, deck, until_end):
    material = games.presenter(wildtable.load("ecosphere", players)).material()
    assert (sum(biome["cards"] for biome in material["biomes"]), material["until_end"]) == (deck, until_end)
    for language in LANGUAGES:
        worded = games.text("ecosphere", language)["biomes"]
        assert {biome["id"] for biome in material["biomes"] if biome["source"]["url"]} == set(worded)
        assert all(set(biome["facts"]) == {"1", "2"} for biome in worded.values())


@pytest.mark.parametrize(("players", "rules"), [(2, "full"), (3, "basic"), (5, "full")])
def test_the_gains_told_over_a_game_add_up_to_its_scores(players, rules):
    game = wildtable.load("ecosphere", players, rules=rules)
    presenter, state, rng = games.presenter(game), game.new_state(), random.Random(players)
    told = [0] * players
    while state.result() is None:
        action = rng.choice(state.legal_actions())
        before, seen = state.view(None), state.seen(action, None)
        state.apply(action)
        events = presenter.events(before, seen, state.view(None))
        assert events
        for event in events:
            if event["kind"] == "score":
                told[event["seat"]] += event["gain"]
    pages = presenter.guide(state.view(None), None, [])["pages"]
    assert told == [page["depth"] + page["sets"] for page in pages] == state.result().scores


@pytest.mark.parametrize("points", [[0, 0], [0, 0, 0], [1, 0, 0, 0], [1, 0, 0, 0, 0]])
def test_the_basic_rules_have_a_smaller_fair_start(points):
    state = wildtable.load("ecosphere", len(points), rules="basic", fair_start=True).new_state()
    assert [state.score(seat) for seat in range(len(points))] == points


@pytest.mark.parametrize("points", [[1, 0], [2, 1, 0], [2, 2, 0, 0], [2, 2, 0, 0, 0]])
def test_the_points_of_a_fair_start_are_in_every_score_and_in_no_gain(points):
    plain, fair = (wildtable.load("ecosphere", len(points), fair_start=on) for on in (False, True))
    state, rng = fair.new_state(), random.Random(1)
    assert [page["total"] for page in games.presenter(fair).guide(state.view(0), 0, [])["pages"]] == points
    while legal := state.legal_actions():
        seat, before, action = state.to_act, state.view(state.view(None)["turn"]), rng.choice(legal)
        if seat >= 0:
            texts = [state.action_text(each) for each in legal]
            without, having = (games.presenter(game).guide(before, seat, texts) for game in (plain, fair))
            for cloud, take in having["takes"].items():
                assert take["gain"] == without["takes"][cloud]["gain"]
                assert take["page"]["total"] == without["takes"][cloud]["page"]["total"] + points[seat]
        text = state.action_text(action)
        state.apply(action)
        for event in games.presenter(fair).events(before, text, state.view(None)):
            assert event["kind"] != "score" or event["total"] == state.score(seat)
    journals = plain.new_state(state.position()).result().scores
    assert state.result().scores == [score + extra for score, extra in zip(journals, points, strict=True)]


def test_the_bots_count_the_points_of_a_start():
    game, rng = wildtable.load("ecosphere", start_points=[0, 40]), random.Random(1)
    view = Table(until_end=0).state.view(0)
    assert wildtable.load_bot(game, "strong").chances(view, 0, rng)[1] > 0.9
