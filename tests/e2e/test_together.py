import json

from programs import CHECKOUT, wait_for
from relay import Relay
from windows import (BLUE, DIALOG, GOLD, GREEN, LOBBY, ORANGE, PAPER, PURSE, READY, Window, badge,
                     card, cell)

FULL_SIZE = (1280, 720)
MAGENTA = (0xFF, 0x00, 0xFF)


def test_from_a_pasted_invite_through_the_lobby_to_a_match(programs):
    server = programs.server()
    (programs.folder / "Robin").mkdir()
    (programs.folder / "Robin/profile.json").write_text(
        '{"version": 1, "stars": {"meadow-2": {"easy": 1}}}')
    robin = Window(programs, "Robin", "--join", server.address, size=FULL_SIZE)
    robin.wait_to_show(BLUE, LOBBY, "an empty seat")
    robin.click((1174, 48))
    invite = wait_for(robin.clipboard, "the invite")
    assert invite == robin.invite()
    robin.put_on_clipboard("something else")
    robin.key("ctrl+c")
    wait_for(lambda: robin.clipboard() == invite, "the invite, by its key")

    maja = Window(programs, "Maja")
    maja.wait_to_show(ORANGE, (560, 556), "the title")
    maja.click((676, 560))
    maja.put_on_clipboard(invite + "\n")
    maja.key("ctrl+v")
    maja.wait_to_show(PAPER, (100, 540), "the join screen")
    maja.key("Return")
    maja.wait_to_show(BLUE, LOBBY, "the lobby")

    robin.click((824, 200))
    maja.wait_to_show(GOLD, (824, 141), "the chosen level")
    robin.wait_to_show(ORANGE, (415, 497), "the partner's pick")
    maja.click((404, 440))
    robin.wait_to_show(ORANGE, (415, 497), "a card put back", shown=False)

    maja.key("Return")
    maja.put_on_clipboard("Grüße! Привет")
    maja.type("Take the chest. ")
    maja.key("ctrl+v", "Return")
    robin.wait_to_show(ORANGE, (360, 682), "the chat")
    maja.click(READY[1])
    robin.wait_to_show(GREEN, (1000, 648), "a ready partner")
    robin.click(READY[0])

    maja.wait_to_show(ORANGE, PURSE, "the match")
    maja.key("1")
    maja.move((640, 400))
    robin.wait_to_show(ORANGE, (646, 418), "the partner's cursor and ghost")
    maja.key("Escape", "p")
    robin.wait_to_show(PAPER, DIALOG, "the partner's pause")
    robin.click_in_dialog((824, 522))
    maja.wait_to_show(PAPER, DIALOG, "play going on", shown=False)
    maja.wait_to_show(ORANGE, PURSE, "play going on")


def test_a_click_shows_at_once_rolls_back_and_a_dropped_window_returns(programs, pack):
    server = programs.server("--pack", pack)
    bot = programs.bot("pipe", "--connect", server.address, "--level", "calm", "--seats", 2)
    with Relay(server.port) as relay:
        window = Window(programs, "Maja", "--join", f"{relay.address}/{bot.hello['room']}",
                        size=FULL_SIZE)
        window.wait_to_show(ORANGE, PURSE, "the match")
        window.click(card(1))

        relay.cut_up = relay.cut_down = True
        assert bot.do("place", card="Miner", row=2, col=4)["ok"]
        window.click(cell(2, 4))
        window.move((1200, 400))
        window.wait_to_show(ORANGE, badge(2, 4), "a click that the server has not heard of")
        relay.cut_up = relay.cut_down = False
        window.wait_to_show((0xFF, 0x9D, 0x94), (cell(2, 4)[0], cell(2, 4)[1] - 40), "the reason")
        window.wait_to_show(BLUE, badge(2, 4), "the click rolled back")
        assert bot.do("look")["seats"][1]["gold"] == 300

        relay.cut_up = relay.cut_down = True
        window.wait_to_show(PAPER, DIALOG, "reconnecting")
        wait_for(lambda: bot.do("look")["phase"] == "paused", "the pause")
        relay.cut_up = relay.cut_down = False
        window.wait_to_show(ORANGE, PURSE, "the match again")

        window.restart()
        window.wait_to_show(ORANGE, PURSE, "the seat after a restart")
        window.key("2")
        window.click(cell(0, 0))
        wait_for(lambda: bot.do("look")["seats"][1]["gold"] == 250, "a defender")


def test_the_bot_stands_in_for_a_partner_who_has_dropped(programs, pack):
    server = programs.server("--pack", pack)
    partner = programs.bot("pipe", "--connect", server.address, "--level", "calm", "--seats", 2)
    invite = f"{server.address}/{partner.hello['room']}"
    window = Window(programs, "Maja", "--join", invite)
    window.wait_to_show(ORANGE, PURSE, "the match")
    partner.process.kill()
    window.wait_to_show(PAPER, DIALOG, "why the match is paused")
    window.click_in_dialog((426, 522))
    window.wait_to_show(PAPER, DIALOG, "the question whether to leave")
    window.click_in_dialog((610, 522))
    window.wait_to_show(BLUE, badge(0, 0), "the bot's first defender")

    onlooker = Window(programs, "Sam", "--join", invite, "--watch")
    onlooker.wait_to_show(BLUE, badge(0, 0), "a spectator's view")


def test_a_servers_art_is_drawn_only_with_consent_and_then_remembered(programs, pack):
    (pack / "art").mkdir()
    knight = (CHECKOUT / "data/art/knight.svg").read_text()
    (pack / "art/knight.svg").write_text(knight.replace("#cbd8e6", "#ff00ff") + " " * 900_000)
    server = programs.server("--pack", pack)
    helmet = (404, 28)

    def join_a_new_room():
        bot = programs.bot("pipe", "--connect", server.address, "--level", "calm", "--seats", 2)
        return ["--join", f"{relay.address}/{bot.hello['room']}"]

    with Relay(server.port, delay=0.1) as relay:
        window = Window(programs, "Maja", *join_a_new_room())
        window.wait_to_show((0xB4, 0xD9, 0x3C), (640, 147), "the progress bar")
        relay.delay = 0
        window.wait_to_show(GREEN, (730, 146), "the question")
        assert not window.shows(MAGENTA, helmet)
        window.click_in_dialog((770, 146))
        window.wait_to_show(MAGENTA, helmet, "the server's art")
        assert relay.largest <= 1200

        (cached,) = (programs.folder / "Maja/packs").iterdir()
        stored_at = cached.stat().st_mtime_ns
        window.restart(*join_a_new_room())
        window.wait_to_show(MAGENTA, helmet, "the cached art")
        assert cached.stat().st_mtime_ns == stored_at


def test_a_changed_key_is_refused_until_the_player_accepts_it(programs):
    server = programs.server("--password", "moat")
    profile = programs.folder / "Maja/profile.json"
    profile.parent.mkdir()
    profile.write_text(json.dumps({"version": 1, "servers": {server.address: "ab" * 32}}))
    window = Window(programs, "Maja", "--join", server.address)
    window.wait_to_show((0xE2, 0x45, 0x3C), (666, 520), "the changed key")
    window.key("Return")
    assert json.loads(profile.read_text())["servers"][server.address] == "ab" * 32

    window.click((760, 522))
    window.wait_to_show(GOLD, (640, 391), "the request for a password")
    window.type("moat")
    window.key("Return")
    window.wait_to_show(BLUE, LOBBY, "the lobby")
    assert json.loads(profile.read_text())["servers"][server.address] in server.log.read_text()
