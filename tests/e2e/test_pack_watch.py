"""A pack's author saves files while the window is open."""
import json

from windows import BLUE, ORANGE, PAPER, PURSE, Window, card

FAULTS = (240, 200)
PINK = (0xFF, 0x00, 0xCC)
SQUARE = ('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128" width="128" height="128">'
          '<rect width="128" height="128" fill="#ff00cc"/></svg>')


def test_a_save_restarts_the_level_and_a_fault_shows_until_it_is_mended(programs, pack):
    window = Window(programs, "Maja", "--pack", pack, "--level", "calm")
    window.wait_to_show(BLUE, PURSE, "the match")
    file = pack / "defenders.json"
    miner, wall = json.loads(file.read_text())

    file.write_text(json.dumps([{**miner, "helth": 1, "shooter": {"interval": -2}}, wall]))
    window.wait_to_show(PAPER, FAULTS, "a pack's faults")
    assert window.shows(BLUE, PURSE), "the last good pack plays on"

    (pack / "art").mkdir()
    (pack / "art" / "square.svg").write_text(SQUARE)
    file.write_text(json.dumps([{**miner, "sprite": "square"}, wall]))
    window.wait_to_show(PINK, card(0), "a reloaded pack")
    assert not window.shows(PAPER, FAULTS)

    (pack / "art" / "square.svg").write_text(SQUARE[:50])
    window.wait_to_show(PAPER, FAULTS, "a sprite's fault")
    window.wait_to_show(PINK, card(0), "its stand-in", shown=False)


def test_a_match_with_someone_else_is_not_cut_short(programs, pack):
    server = programs.server("--pack", pack)
    script = programs.bot("pipe", "--connect", server.address, "--level", "calm", "--seats", 2)
    window = Window(programs, "Maja", "--pack", pack, "--join",
                    f"{server.address}/{script.hello['room']}")
    window.wait_to_show(ORANGE, PURSE, "the match")
    file = pack / "goblins.json"
    good = file.read_text()
    file.write_text("[")
    window.wait_to_show(PAPER, FAULTS, "a fault beside a partner")
    file.write_text(good)
    window.wait_to_show(PAPER, FAULTS, "the fault gone", shown=False)
    assert script.do("wait", seconds=1)["seats"][1]["presence"] == "here"
