import json

from programs import run, wait_for
from windows import BLUE, GREEN, PURSE, RIBBON, Window, badge, card, cell

LIME = (0xB4, 0xD9, 0x3C)
KEEP_REPLAY = (972, 545)
ENDING = (686, 168)


def on_timeline(share):
    return 462 + 792 * share, 689


def test_a_match_is_recorded_kept_and_watched_again(programs, pack):
    level = {"columns": 9, "startingGold": 300, "cards": ["Wall"],
             "spawns": [{"time": 4, "goblin": "Gale", "row": 4}]}
    (pack / "levels/short.json").write_text(json.dumps(level))
    window = Window(programs, "Robin", "--pack", pack, "--level", "short", "--delay", 30)
    window.wait_to_show(BLUE, PURSE, "the match")
    wait_for(lambda: window.drag(card(0), cell(1, 2)) or window.shows(BLUE, badge(1, 2)), "a wall")

    replays = programs.folder / "Robin/replays"
    wait_for(lambda: window.click_in_dialog(KEEP_REPLAY) or list(replays.glob("kept/*")), "keeping")
    window.move((640, 700))
    window.wait_to_show(GREEN, KEEP_REPLAY, "a kept replay")
    (replay,) = replays.rglob("*.lkreplay")
    assert run("lanekeep-bot", "verify", replay, "--pack", pack).returncode == 0

    window.restart()
    window.wait_to_show(GREEN, (560, 386), "the title")
    window.click((866, 686))
    window.wait_to_show(BLUE, (932, 142), "the replay list")
    window.click((970, 142))
    window.wait_to_show(BLUE, PURSE, "the replay")

    window.key("space", "Home")
    window.wait_to_show(BLUE, badge(1, 2), "the start", shown=False)
    window.click(on_timeline(0.9))
    window.wait_to_show(LIME, on_timeline(0.8), "a late moment")
    assert window.shows(BLUE, badge(1, 2)) and not window.shows(RIBBON, ENDING)
    window.key("Up", "space")
    window.wait_to_show(RIBBON, ENDING, "the ending")
