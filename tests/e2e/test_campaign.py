"""The campaign, the settings and the keyboard, in real windows."""
import json

from programs import wait_for, write_pack
from windows import BLUE, DIALOG, GOLD, GREEN, LOBBY, PAPER, PURSE, READY, Window, badge, cell

PLAY = (560, 380)
AGAIN = (540, 620)


def profile_of(window):
    file = window.programs.folder / window.name / "profile.json"
    return json.loads(file.read_text()) if file.exists() else {}


def test_a_win_unlocks_cards_in_both_players_profiles(programs):
    pack = write_pack(programs.folder / "pack", levels={"meadow-1": {
        "campaign": True, "unlocks": ["Bomb"], "cards": ["Archer"],
        "placed": [{"defender": "Bomb", "row": 0, "col": 3}],
        "spawns": [{"time": 0, "goblin": "Goblin", "row": 0, "col": 4}]}})
    server = programs.server("--pack", pack)
    robin = Window(programs, "Robin", "--join", server.address, "--level", "meadow-1")
    maja = Window(programs, "Maja", "--join", robin.invite())
    for window, button in zip((robin, maja), READY):
        window.wait_to_show(BLUE, LOBBY, "the first lobby")
        window.click(button)
    for window in robin, maja:
        window.wait_to_show(GOLD, AGAIN, "the victory")
        wait_for(lambda: profile_of(window).get("cards") == ["Bomb"], "the card to be kept")
        assert profile_of(window)["stars"] == {"meadow-1": {"normal": 3}}


def test_the_keyboard_alone_goes_from_the_title_by_the_map_to_a_defender(programs):
    window = Window(programs, "Robin")
    window.wait_to_show(GREEN, PLAY, "the title")
    window.key("Up", "Up", "Return")
    window.wait_to_show(PAPER, (1240, 690), "the map")
    window.key("Return")
    window.wait_to_show(BLUE, PURSE, "the first level")
    window.key("Right", "Right", "Up", "x", "space")
    wait_for(lambda: any(window.shows(BLUE, badge(1, col)) for col in (1, 2)), "a chest")
    window.key("p")
    window.wait_to_show(PAPER, DIALOG, "the pause")


def test_a_changed_key_and_hovering_are_kept_and_work(programs, pack):
    window = Window(programs, "Maja")
    window.wait_to_show(GREEN, PLAY, "the title")
    window.click((1056, 686))
    window.click((200, 364))
    window.click((1024, 276))
    window.key("m")
    wait_for(lambda: profile_of(window).get("preferences", {}).get("keys") == {"card1": "M"},
             "the key to be kept")
    window.save("the settings")

    server = programs.server("--pack", pack)
    bot = programs.bot("pipe", "--connect", server.address, "--level", "calm", "--seats", 2)
    window.restart("--join", f"{server.address}/{bot.hello['room']}")
    window.wait_to_show(GOLD, (246, 36), "the match")
    window.key("m")
    window.click(cell(2, 4))
    wait_for(lambda: bot.do("look")["seats"][0]["gold"] > 300, "a coin under the pointer")


def test_a_damaged_profile_is_reported_in_the_window(programs):
    folder = programs.folder / "Robin"
    folder.mkdir()
    (folder / "profile.json").write_text('{"version": 1, "stars": ')
    window = Window(programs, "Robin")
    window.wait_to_show(PAPER, DIALOG, "the damaged profile")
    assert [file.read_text() for file in folder.glob("*.damaged-*")] == ['{"version": 1, "stars": ']
