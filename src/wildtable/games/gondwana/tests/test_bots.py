import json
import random
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from librt.vecs import vec

import wildtable
from wildtable import games
from wildtable.bots import Budget
from wildtable.games.gondwana.board import SQUARE_NAMES
from wildtable.games.gondwana.bot import features, training
from wildtable.games.gondwana.bot.belief import Belief
from wildtable.games.gondwana.bot.evaluation import Evaluator
from wildtable.games.gondwana.bot.learner import Learner, Trajectory
from wildtable.games.gondwana.bot.model import Model, shipped
from wildtable.games.gondwana.pieces import CROWN, KINDS
from wildtable.games.gondwana.position import restore

GAME = wildtable.load("gondwana")
HINTS = json.loads((Path(__file__).parents[1] / "text/en.json").read_bytes())["hint"]
# Yellow's army, less the crown, a bear and a rabbit.
GUARDS = {
    piece["name"]: piece["count"] - (piece["name"] in ("crown", "bear", "rabbit"))
    for piece in games.presenter(GAME).material()["pieces"]
}
# Without it, covering green's crown comes before all else.
WALL = "SNAKE a2, SNAKE b1, SNAKE b2"


def choice(level, position, seed=0, game=GAME):
    state, bot = game.new_state(position), wildtable.load_bot(game, level, iterations=40)
    return state.action_text(bot.choose(state.view(0), 0, state.legal_actions(), random.Random(seed)))


def set_up(level, seed):
    state, bot, rng = GAME.new_state(), wildtable.load_bot(GAME, level), random.Random(seed)
    while state.to_act == 0:
        state.apply(bot.choose(state.view(0), 0, state.legal_actions(), rng))
    return state


@pytest.mark.parametrize("level", ["steady", "strong"])
class TestSteadyAndStrong:
    def test_captures_the_stronger_of_two_enemies(self, position, level):
        assert choice(level, position(f"TIGER! h5, rhino! h6, rabbit! h4, EAGLE c2, {WALL}")) == "move h5 h6"

    def test_steps_out_of_a_dinosaurs_leap(self, position, level):
        assert choice(level, position("BEAR! d5, dinosaur! f6, EAGLE b9")).startswith("move d5")

    def test_challenges_the_last_hidden_piece(self, position, level):
        caged = [name for name, count in GUARDS.items() for _ in range(count)]
        last = position("EAGLE! k10, bear! l9, rabbit! j10", caged=[[], caged])
        assert choice(level, last) == "move k10 l10"

    def test_rescues_the_best_animal_it_may(self, position, level):
        caged = [["beagle", "rabbit", "tiger"], []]
        rescue = position("LION! l5", phase="rescue", rescuer="l5", moves=0, caged=caged)
        assert choice(level, rescue).startswith("rescue tiger")

    def test_spends_an_extra_move_on_a_good_capture(self, position, level):
        after = position("BEAGLE! e5, lion! e6", phase="after", moves=0, saved=[["extra"], []])
        assert choice(level, after) == "use extra"

    def test_attacks_rather_than_let_the_game_be_drawn(self, position, level):
        assert choice(level, position("BEAR! i5, EAGLE b2, snake j5", quiet=59)) == "move i5 j5"


def test_the_strong_bots_armies_differ_and_hide_the_crown_at_the_back():
    armies = [set_up("strong", seed).position()["board"] for seed in range(12)]
    crowns = Counter(square for army in armies for square, piece in army.items() if piece[1] == "crown")
    assert len({repr(army) for army in armies}) == 12
    assert len(crowns) >= 4
    assert {square[0] for square in crowns} <= {"a", "b"}


def test_the_strong_bot_covers_a_bare_crown(position):
    assert choice("strong", position("TIGER! e5, EAGLE c2, rhino! j7")) == "move c2 b1"


@pytest.mark.parametrize(
    ("pieces", "feature", "value"),
    [
        (WALL, "plots beside the crown bare to eagles", 3),
        (WALL, "plots beside the crown bare to others", 0),
        # The dinosaur covers b2 with any number, and the tiger covers b1 with a 3.
        (f"{WALL}, DINOSAUR d3, TIGER e1", "plots beside the crown bare to eagles", 1 + 6 / 7),
        (WALL, "bare leaps to the crown", 2),
        (f"{WALL}, SNAKE b3, LION c2", "bare leaps to the crown", 0),
        (f"{WALL}, dinosaur! e3", "enemy stays a leap from the crown later", 1),
        (f"{WALL}, dinosaur! e3, TIGER c5", "enemy arrives a leap from the crown later", 1),
        (f"{WALL}, dinosaur! e3, TIGER c5", "enemy stays a leap from the crown later", 6 / 7),
        (f"{WALL}, tiger! e1", "enemy arrives beside the crown later", 0),
        ("SNAKE a2, RABBIT b1, SNAKE b2, tiger! e1", "enemy arrives beside the crown later", 1 / 7),
        ("SNAKE a2, SNAKE b2, tiger! d5", "enemy arrives in line with the crown later", 1 / 7),
    ],
)
def test_the_ways_to_its_crown_are_counted(position, pieces, feature, value):
    known = restore(GAME, GAME.new_state(position(f"{pieces}, RABBIT d10")).view(0))
    evaluator = Evaluator(known, 0, vec[float](shipped().weights))
    evaluator.evaluate(known)
    assert evaluator.features[features.FEATURES.index(feature)] == pytest.approx(value)


def test_the_bots_confidence_is_left_out_of_its_chances():
    state, rng = set_up("strong", 1), random.Random(1)
    bot = wildtable.load_bot(GAME, "strong", iterations=20)
    while state.position()["phase"] != "move":
        seat, legal = state.to_act, state.legal_actions()
        state.apply(rng.choice(legal) if seat < 0 else bot.choose(state.view(seat), seat, legal, rng))
    chances = bot.action_chances(state.view(0), 0, state.legal_actions(), rng)
    assert max(chances.values()) == pytest.approx(0.5, abs=0.12)


def test_a_long_quiet_stretch_takes_from_both_seats_chances_alike(position):
    chances = games.strategy(GAME).chances
    fresh, quiet = (chances(GAME.new_state(position(f"TIGER e5, {WALL}", quiet=count))) for count in (0, 45))
    assert sum(quiet) < sum(fresh)
    assert quiet[1] / sum(quiet) == pytest.approx(fresh[1], abs=0.15)


def test_the_crown_is_suspected_at_the_back_and_beside_snakes(position):
    state = GAME.new_state(position("TIGER e5, eagle i2, eagle l2, eagle l5, snake! k5, snake! l6"))
    belief = Belief(restore(GAME, state.view(0)), 1)
    odds = {
        SQUARE_NAMES[square]: belief.odds[row * KINDS + CROWN] for row, square in enumerate(belief.squares)
    }
    assert odds["i2"] < odds["l2"] < odds["l5"]


def test_iterations_evaluate_one_action_each_until_none_is_left(position):
    state = GAME.new_state(position(f"TIGER! e5, EAGLE c2, rhino! j7, {WALL}"))
    strategy, view, legal = games.strategy(GAME), state.view(0), state.legal_actions()
    fewer, enough, more = (
        strategy.values(view, 0, legal, random.Random(count), Budget(iterations=count))
        for count in (len(legal) - 1, len(legal), 300)
    )
    assert fewer != enough == more


def test_chances_follow_the_cages(position):
    ahead = GAME.new_state(position("TIGER e5", caged=[[], ["beagle", "lion", "tiger"]]))
    behind = GAME.new_state(position("TIGER e5", caged=[["beagle", "lion", "elephant"], []]))
    chances = games.strategy(GAME).chances
    assert chances(ahead)[0] > 0.5 > chances(behind)[0]


@pytest.mark.parametrize(
    ("pieces", "text", "key", "values"),
    [
        ("TIGER e5, rhino! e6", "move e5 e6", "capture_safe", {"enemy": "pieces.rhino.the"}),
        ("TIGER e5, rhino! e6, lion! c8", "move e5 e6", "capture", {"enemy": "pieces.rhino.the"}),
        ("TIGER e5, snake e6", "move e5 e6", "challenge", {"wins": 31, "hidden": 40}),
        ("TIGER! e5, lion! c7", "move e5 e6", "escape", {"enemy": "pieces.lion.the"}),
        ("TIGER e5, rhino! j6", "move e5 e6", "threat_safe", {"enemy": "pieces.rhino.the"}),
        ("TIGER b2, elephant! a6", "move b2 a2", "shield", {"enemy": "pieces.elephant.the"}),
        ("TIGER k5", "move k5 l5", "far_column", {}),
        ("TIGER e5", "move e5 f5", "advance_safe", {}),
        ("TIGER e5, lion! e6", "move e5 f5", "advance", {}),
    ],
)
def test_a_hint_says_what_is_true_of_the_move(position, pieces, text, key, values):
    state = GAME.new_state(position(pieces, caged=[["bear"], []]))
    hint = games.strategy(GAME).explain(state.view(0), 0, state.parse_action(text))
    assert hint == {
        "key": f"hint.{key}",
        "values": {"animal": "pieces.tiger.the", "square": text[-2:], **values},
    }
    assert set(re.findall(r"{(\w+)", HINTS[key])) == set(hint["values"])


def test_the_shipped_weights_are_in_the_form_that_training_writes():
    assert shipped().dump() == training.WEIGHTS.read_bytes()


@pytest.mark.thorough
@pytest.mark.parametrize(("learners", "confidence"), [([1], 1), ([0, 1], 0)])
def test_a_game_teaches_its_learners_who_are_confident_only_against_steady(monkeypatch, learners, confidence):
    monkeypatch.setattr(training, "WIDTH", 2)
    played = training.play(shipped(), "straight", learners, random.Random(1))
    assert len(played) == len(learners)
    for game in played:
        assert set(game.features[:, features.CONFIDENCE]) == {confidence}
        assert len(game.trials) == len(game.rows)
        assert game.trials.any()


def test_the_draws_teach_a_weight_that_the_positions_say_nothing_of():
    rng, width, feature = random.Random(1), len(features.FEATURES), features.CROWN_EAGLE
    played = []
    for drawn in [-1, 1] * 500:
        trials = np.zeros((1, width), np.float32)
        trials[0, feature] = drawn / 4
        won = float(rng.random() < 0.5 + 0.2 * drawn)
        played.append(Trajectory(np.zeros(1), np.zeros_like(trials), won, trials, [0]))
    learner = Learner()
    weights = learner.learn(played)
    assert learner.critic[feature] == 0
    # A slope of a quarter brought 20 chances in 100.
    assert weights[feature] == pytest.approx(0.8, abs=0.1)


def test_training_writes_a_model_and_reports_its_progress(monkeypatch):
    monkeypatch.setattr(training, "WIDTH", 1)
    reported = []
    model = Model.parse(training.train(1, 1e-9, reported.append))
    assert model.weights != pytest.approx(features.PRIOR_MEANS, abs=1e-4)
    assert reported == [0, 1]
