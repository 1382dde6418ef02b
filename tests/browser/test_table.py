"""The frame round a board, from the invitation to the rematch."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, TABLET
from tests.browser.scenes import choice, dilemma, invitation, menu, seat_both

FIRST_CHANGE = """() => addEventListener("click", () => {
  const watcher = new MutationObserver(() => (window.changed = true));
  const board = document.querySelector("[data-board]");
  watcher.observe(board, { subtree: true, attributes: true, childList: true });
  window.inFirstFrame = new Promise((tell) => requestAnimationFrame(() => tell(window.changed ?? false)));
}, { capture: true, once: true })"""

VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
const voice = (name, lang, localService) => ({ name, lang, localService });
Object.assign(speechSynthesis, {
  getVoices: () => [voice("cloud", "fr-FR", false), voice("other", "en", true), voice("own", "fr", true)],
  speak: ({ voice, text }) => spoken.push([voice.name, text]),
});"""

NOTES = """
window.notes = 0;
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (...when) { notes++; start.apply(this, when) };"""


@pytest.mark.smoke
def test_two_devices_play_a_game_to_its_end_and_change_seats_for_a_rematch(devices):
    first, second, third = devices(), devices(size=PHONE, language="fr"), devices()
    page = first.visit("new/sealife")
    page.get_by_label("Nickname of player 1").fill("<b>Ada</b>")
    page.locator("[data-seat='1']").get_by_label("Invite").check()
    page.locator("[data-start]").click()
    host = first.current_table()
    link = invitation(host)
    expect(page.get_by_role("img", name="QR code").first).to_be_visible()
    first.assert_accessible()
    guest = seat_both(host, second, "Bo")
    expect(guest.page.get_by_role("list", name="Joueurs")).to_contain_text("<b>Ada</b>")

    third.tolerate("/join")
    third.page.goto(link)
    third.page.locator("[type=submit]").click()
    expect(third.page.get_by_role("alert")).to_contain_text("has been used")
    third.assert_accessible()
    third.page.get_by_role("link", name="Just watch").click()

    while True:
        states = [table.advance() for table in (host, guest)]
        if states == ["over", "over"]:
            break
        for table, state in zip((host, guest), states, strict=True):
            if state == "turn":
                choice(table, table.legal()[0]).click()
    expect(third.page.locator("[data-result]")).to_be_visible()
    first.assert_accessible()

    page.get_by_role("button", name="Play again").click()
    page.wait_for_url(lambda url: host.id not in url)
    guest.page.locator("dialog .btn.sun").click()
    guest.page.wait_for_url(page.url)
    assert [device.current_table().snapshot()["table"]["mine"] for device in (first, second)] == [[1], [0]]


def test_a_touch_shows_in_the_same_frame_is_announced_and_moves_the_tabs_mark(devices):
    host = dilemma(devices(), ["human", "invite"])
    guest = seat_both(host, devices())
    expect(host.page).to_have_title("● Your turn · Sea Life · Wildtable")
    expect(guest.page).to_have_title("Sea Life · Wildtable")

    choice(host).hover()
    host.page.evaluate(FIRST_CHANGE)
    choice(host).click()
    assert host.page.evaluate("inFirstFrame")
    expect(guest.page).to_have_title("● Your turn · Sea Life · Wildtable")
    expect(host.page.locator("[data-announcer]")).to_contain_text(guest.log.last.inner_text())


def test_a_hint_is_marked_explained_and_logged_unless_hints_are_off(device):
    table = dilemma(device)
    asked = table.prompt.inner_text()
    table.page.get_by_role("button", name="Hint").click()
    expect(table.board.locator(".hinted")).to_have_count(1)
    expect(table.log.last).to_have_text("Player 1 asked for a hint.")
    assert table.prompt.inner_text() != asked
    expect(table.page.locator("[data-announcer]")).to_contain_text(table.prompt.inner_text())
    table.board.locator(".hinted").click()
    expect(table.board.locator(".hinted")).to_have_count(0)

    table = dilemma(device, hints=False)
    expect(table.page.get_by_role("button", name="Hint")).to_have_count(0)


def test_a_game_is_named_downloaded_and_loaded_and_a_bad_file_is_refused(device, tmp_path):
    table = dilemma(device, ["human", "steady"])
    page, sheet = table.page, menu(table, "Save the game")
    sheet.get_by_label("A name for this game").fill("Rainy <i>Sunday")
    sheet.get_by_role("button", name="Save", exact=True).click()
    expect(sheet.get_by_role("status")).to_contain_text("Saved")
    device.assert_accessible()
    with page.expect_download() as download:
        sheet.get_by_role("button", name="Download").click()
    file = download.value.path()
    expect(device.visit().get_by_role("link", name="Rainy <i>Sunday")).to_be_visible()

    bad = tmp_path / "bad.json"
    bad.write_text(json.dumps(json.loads(file.read_text()) | {"actions": ["choose b", "roll 9"]}))
    device.tolerate("records/check")
    page.get_by_role("link", name="Load it").click()
    expect(page.get_by_role("heading", name="Load a saved game")).to_be_visible()
    expect(page.get_by_role("link", name="Rainy <i>Sunday")).to_be_visible()
    page.locator("[type=file]").set_input_files(bad)
    expect(page.get_by_role("alert")).to_contain_text("action 2")
    page.locator("[type=file]").set_input_files(file)
    page.locator("[data-start]").click()
    loaded = device.current_table()
    assert loaded.id != table.id
    assert loaded.snapshot()["view"] == table.snapshot()["view"]


def test_resigning_takes_a_second_press_and_ends_the_game(device):
    table = dilemma(device, ["human", "steady"])
    sheet = menu(table, "Resign or use a bot")
    sheet.get_by_role("button", name="Let a bot play").click()
    expect(sheet).to_contain_text("Only bots would be left")
    sheet.get_by_role("button", name="No, play on").click()
    sheet.get_by_role("button", name="Resign").click()
    assert table.snapshot()["result"] is None
    device.assert_accessible()
    sheet.get_by_role("button", name="Yes, resign").click()
    expect(table.page.get_by_role("dialog", name="Pip wins!")).to_contain_text("Player 1 resigned")


def test_a_shared_screen_names_the_winner_and_who_resigned(device):
    table = dilemma(device, ["human", "human"])
    table.call("seats/0/resign", {})
    expect(table.page.get_by_role("dialog", name="Player 2 wins!")).to_contain_text("Player 1 resigned")


def test_the_keyboard_alone_starts_a_game_rolls_and_opens_the_rules(device):
    page = device.visit()

    def press(selector):
        page.wait_for_selector(selector)
        for _ in range(60):
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {selector}")

    press("[data-game=sealife] .play")
    press("[data-start]")
    table = device.current_table()
    press("[data-roll]")
    expect(table.log.nth(1)).to_contain_text("Player 1")
    press("[aria-label=Menu]")
    press("dialog .entries button")
    expect(page.locator("dialog article h2").first).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()


def test_events_wait_their_turn_and_sound_until_muted(devices):
    device = devices(size=TABLET, speed="fast", reduced_motion="reduce")
    device.context.add_init_script(NOTES)
    table = dilemma(device, ["human", "random"])
    table.page.get_by_label("Turn the sound on").click()
    states = table.page.evaluate_handle(
        """() => { const counts = new Set(), log = document.querySelector("[data-log] ol");
        new MutationObserver(() => counts.add(log.children.length)).observe(log, { childList: true });
        return counts }"""
    )
    choice(table).click()
    table.settle()
    assert states.evaluate("(counts) => counts.size") >= 2
    assert table.page.evaluate("notes") > 0

    table.page.get_by_label("Turn the sound off").click()
    played, lines = table.page.evaluate("notes"), table.log.count()
    # The line that asks for a roll looks like a button, so it is one.
    table.prompt.click()
    expect(table.log.nth(lines)).to_be_attached()
    assert table.page.evaluate("notes") == played


def test_a_dilemma_is_read_aloud_by_a_voice_of_the_devices_own(devices):
    device = devices(language="fr")
    device.context.add_init_script(VOICES)
    table = dilemma(device)
    assert table.page.evaluate("spoken") == []
    table.board.get_by_role("button", name="Lire à voix haute").first.click()
    [(voice, text)] = table.page.evaluate("spoken")
    assert voice == "own"
    assert text[:20] in table.board.text_content()


def test_a_touch_outside_a_dialog_closes_it_and_presses_nothing_behind_it(devices):
    table = dilemma(devices(has_touch=True))
    page, address = table.page, table.page.url
    home = page.locator("header a").first.bounding_box()
    page.get_by_role("button", name="Menu").tap()
    page.locator("dialog").wait_for()
    page.touchscreen.tap(home["x"] + home["width"] / 2, home["y"] + home["height"] / 2)
    page.locator("dialog").wait_for(state="detached")
    page.wait_for_timeout(300)
    assert page.url == address
