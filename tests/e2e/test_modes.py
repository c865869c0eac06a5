"""One real window beside a scripted partner, through whose pipe the match is checked."""

import json

from programs import wait_for
from windows import BLUE, LOBBY, ORANGE, PURSE, READY, RIBBON, Window, card, cell

PURPLE = (0x9B, 0x5D, 0xE5)
SIDES_BUTTON = (354, 356)


def beside_a_script(programs, pack, level, *arguments):
    (pack / "levels/mode.json").write_text(json.dumps({"columns": 9, **level}))
    server = programs.server("--pack", pack)
    script = programs.bot("pipe", "--connect", server.address, "--level", "mode", "--seats", 2,
                          *arguments)
    window = Window(programs, "Maja", "--join", f"{server.address}/{script.hello['room']}",
                    size=(960, 540))
    return script, window


def until(script, test, what):
    return wait_for(lambda: (lambda state: test(state) and state)(script.do("look")), what)


def named(state, name):
    return [entity for entity in state["entities"] if entity.get("type") == name]


def test_a_wave_is_called_and_a_trebuchet_worked_by_both(programs, pack):
    script, window = beside_a_script(programs, pack, {
        "startingGold": 300, "cards": ["Watchtower"], "firstWave": 900, "royalCoinInterval": 2,
        "roads": [{"waypoints": [{"row": 0, "col": 8}, {"row": 0, "col": 6}, {"row": 4, "col": 6},
                                 {"row": 4, "col": 0}]}],
        "placed": [{"defender": "Trebuchet", "row": 2, "col": 0}],
        "waves": [{"big": True, "spawns": [{"time": 0, "goblin": "Brute"}]}]})
    window.wait_to_show(ORANGE, PURSE, "a road")
    script.do("call")
    window.key("n")
    until(script, lambda state: state["wave"] == 1, "the wave")

    def click_until(point, test, what):
        # A royal coin may lie over the cell, and would take the click.
        wait_for(lambda: window.click(point) or test(script.do("wait", seconds=0.2)), what)

    engine = named(script.do("look"), "Trebuchet")[0]["id"]
    script.do("use", id=engine, action="load")
    script.do("wait", seconds=0.5)
    window.click((220, 440))
    window.move(cell(1, 6))
    script.do("wait", seconds=0.2)
    window.save("aiming")
    click_until(cell(1, 6), lambda state: "loadedBy" not in named(state, "Trebuchet")[0], "a shot")

    window.key("1", "F3")
    window.move(cell(2, 5))
    script.do("wait", seconds=0.3)
    window.save("ranges and paths")
    window.key("Escape")

    coin = [coin for coin in script.entities("coin") if "fading" not in coin["statuses"]][0]
    gold = script.do("look")["seats"][0]["gold"]
    script.do("collect", id=coin["id"])
    click_until((200 + coin["x"] * 108 / 80, 144 + coin["y"] * 104 / 80),
                lambda state: state["seats"][0]["gold"] > gold
                or not script.do("collect", id=coin["id"])["ok"], "the royal coin")
    assert script.do("look")["seats"][0]["gold"] == gold + 150


def test_clicks_walk_the_ward_through_a_door_to_the_goal(programs, pack):
    lawn = ["." * 9] * 4
    script, window = beside_a_script(programs, pack, {
        "map": [".1#......", *lawn], "placed": [{"defender": "Princess", "row": 0, "col": 0}],
        "rooms": [{"map": ["0*.......", *lawn],
                   "lurking": [{"goblin": "Prowler", "row": 1, "col": 5}]}]})
    window.wait_to_show(ORANGE, PURSE, "the first room")
    window.click(cell(0, 1))
    until(script, lambda state: state["map"] == 1 and named(state, "Prowler"), "the next room")
    script.do("wait", seconds=0.4)
    window.click(cell(0, 1))
    assert script.do("wait", seconds=10)["ending"] == "ward_home"
    window.wait_to_show(RIBBON, (640, 160), "the ward at home")


def test_a_person_takes_the_warlords_seat_and_sends_goblins(programs, pack):
    script, window = beside_a_script(programs, pack, {
        "warlord": {"cards": ["Ironclad"], "versus": True, "timeLimit": 900, "delay": 0,
                    "startingGold": 100}})
    window.wait_to_show(PURPLE, SIDES_BUTTON, "a versus lobby")
    window.click(SIDES_BUTTON)
    window.wait_to_show(PURPLE, PURSE, "the Warlord's purse")
    # A match opens in a truce, which the window shows for a moment after it has ended.
    until(script, lambda state: not state.get("truce"), "the truce to end")
    script.do("wait", seconds=1)
    window.drag(card(0), cell(3, 4))
    state = until(script, lambda state: named(state, "Ironclad"), "a goblin")
    assert named(state, "Ironclad")[0]["row"] == 3
    assert [seat["presence"] for seat in state["seats"]] == ["here", "unused", "here"]
    script.do("wait", seconds=2)
    window.save("playing the Warlord")


def test_an_endless_level_waits_for_a_person_to_draft_again(programs, pack):
    script, window = beside_a_script(programs, pack, {
        "castle": 99, "cards": ["Wall", "Miner"],
        "warlord": {"cards": ["Gale"], "delay": 2,
                    "endless": {"waveSeconds": 1, "wavesPerRound": 1}}})
    until(script, lambda state: state["phase"] == "lobby" and state["wave"] == 1, "the draft")
    window.wait_to_show(BLUE, LOBBY, "the draft between rounds")
    window.click_in_dialog((1008, 446))
    until(script, lambda state: len(state["seats"][1]["cards"]) == 1, "a card put back")
    window.click(READY[1])
    until(script, lambda state: state["wave"] == 2, "the next round")
