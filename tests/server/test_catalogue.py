"""The games' list, material, tutorials and files."""

import pytest

from tests.server.client import ok, refused
from tests.table.tables import answers
from wildtable import games


def test_every_game_is_listed_with_its_words_in_both_languages(api):
    listed = ok(api.get("games"))
    assert tuple(game["id"] for game in listed) == games.ids()
    for game in listed:
        for text in game["text"].values():
            assert text["about"]
            assert {option["name"] for option in game["options"]} <= set(text["options"])


@pytest.mark.parametrize("game_id", ["ecosphere", "habitat"])
def test_a_fair_start_is_suggested_to_pages_and_off_for_programs_and_older_records(api, game_id):
    (game,) = (game for game in ok(api.get("games")) if game["id"] == game_id)
    assert {option["name"]: option["suggested"] for option in game["options"]}["fair_start"] is True
    older = {"format": 1, "game": game_id, "players": 2, "options": {}, "actions": []}
    for table in api.table(game_id), api.load(older):
        assert table.look()["table"]["options"]["fair_start"] is False


def test_a_designer_may_give_a_table_a_constant_within_its_limits(api):
    table = api.table("ecosphere", options={"start_points": [7, 0]})
    assert table.look()["table"]["options"]["start_points"] == [7, 0]
    body = {"game": "ecosphere", "seats": ["human", "human"], "options": {"start_points": [100, 0]}}
    reply = api.post("tables", json=body)
    assert reply.status_code == 422
    assert "from 0 to 99" in reply.text


@pytest.mark.parametrize("game_id", games.ids())
def test_a_games_material_is_that_of_its_tables(api, game_id):
    assert ok(api.post(f"games/{game_id}/material", json={})) == ok(api.table(game_id).get("material"))


@pytest.mark.parametrize(
    "game_id",
    [game_id for game_id in games.ids() if (games.folder(game_id) / "display/tutorial.json").exists()],
)
def test_a_tutorial_offers_only_legal_moves_and_judges_its_answers(api, game_id):
    steps = ok(api.get(f"games/{game_id}/tutorial"))["steps"]
    assert any(step["branches"] for step in steps)
    for number, step in enumerate(steps):
        assert {branch["action"] for branch in step["branches"]} <= set(step["legal"])
        for answer, right in zip(
            answers(step["question"]) if step["question"] else (), (True, False), strict=False
        ):
            assert (
                ok(api.post(f"games/{game_id}/tutorial", json={"step": number, "answer": answer}))["right"]
                is right
            )
    refused(api.post(f"games/{game_id}/tutorial", json={"step": -1, "answer": ""}), 422, "no question")


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_the_template_reads_back_as_a_pack(api, kind):
    template = api.get("games/trivia/template", params={"kind": kind})
    assert template.headers["content-disposition"] == f'attachment; filename="trivia-cards.{kind}"'
    report = ok(api.post("games/trivia/pack", content=template.content))
    assert report["cards"] and not report["problems"]


def test_a_packs_columns_can_be_assigned_and_its_field_guide_shown(api):
    sheet = "nom;poids;habitat;miam\nÉcureuil;270-360;bois;noix".encode()
    refusal = api.post("games/trivia/pack", content=sheet).json()
    assert "give only name, weight, habitat" in refusal["detail"]
    assert "nom, poids, habitat" in refusal["translations"]["fr"]
    cards = ok(api.post("games/trivia/pack?columns=B=weight:g,D=diet", content=sheet))["cards"]
    assert cards[0]["weight_kg"] == [0.27, 0.36]
    guide = ok(api.post("games/trivia/cards", json={"pack": cards}))
    assert [card["name"]["fr"] for card in guide if card["own"]] == ["Écureuil"]
    assert "nom;nom scientifique" in api.get("games/trivia/template?kind=csv&language=fr").text


def test_a_kit_is_a_pdf(api):
    kit = api.post("games/sealife/kit", json={"paper": "letter", "language": "fr"})
    assert (kit.status_code, kit.headers["content-type"], kit.content[:5]) == (
        200,
        "application/pdf",
        b"%PDF-",
    )


def test_what_does_not_exist_is_named(api):
    refused(api.get("games/chess/tutorial"), 404, "no game 'chess'")
    refused(api.get("games/habitat/cards"), 404, "no cards")
    refused(api.get("nothing"), 404, "no such route")
    refused(api.delete("health"), 405)
