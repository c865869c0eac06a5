import time

from programs import wait_for
from windows import BLUE, GREEN, LOBBY, ORANGE, PURSE, READY, RIBBON, Window, badge, card, cell

BANNER = (420, 176)


def test_two_windows_see_each_others_defenders(programs, pack):
    server = programs.server("--pack", pack)
    robin = Window(programs, "Robin", "--join", server.address, "--level", "calm")
    maja = Window(programs, "Maja", "--join", robin.invite(), size=(700, 700))
    for window, button in zip((robin, maja), READY):
        window.wait_to_show(BLUE, LOBBY, "the lobby")
        window.click(button)
    robin.wait_to_show(BLUE, PURSE, "the match")
    maja.wait_to_show(ORANGE, PURSE, "the match")
    assert not maja.shows(BLUE, badge(1, 2)) and not robin.shows(ORANGE, badge(3, 4))

    robin.click(card(1))
    robin.click(cell(1, 2))
    maja.drag(card(1), cell(3, 4))
    maja.wait_to_show(BLUE, badge(1, 2), "the partner's defender")
    robin.wait_to_show(ORANGE, badge(3, 4), "the partner's defender")

    maja.key("q")
    maja.click(cell(1, 2))
    robin.wait_to_show(ORANGE, (cell(1, 2)[0] - 14, cell(1, 2)[1]), "the request to remove it")
    maja.key("q")
    maja.click(cell(3, 4))
    robin.wait_to_show(ORANGE, badge(3, 4), "the pitchfork", shown=False)
    robin.wait_to_show(BLUE, badge(1, 2), "the defender that was not hers to remove")


def test_clicks_and_keys_become_the_right_commands(programs, pack):
    server = programs.server("--pack", pack)
    bot = programs.bot("pipe", "--connect", server.address, "--level", "calm", "--seats", 2)
    window = Window(programs, "Maja", "--join", f"{server.address}/{bot.hello['room']}",
                    size=(1000, 360))
    window.wait_to_show(ORANGE, PURSE, "a wide window")

    window.key("2")
    window.click((-200, 400))
    window.click(cell(0, 0), button=3)
    window.click(cell(0, 0))
    window.key("1")
    window.click(cell(4, 8))
    defenders = wait_for(lambda: bot.entities("defender"), "a defender")
    assert [(one["type"], one["row"], one["col"], one["owner"]) for one in defenders] == [
        ("Miner", 4, 8, 1)]

    def collected():
        window.click((cell(4, 8)[0] + 30, cell(4, 8)[1] + 20))
        return bot.do("look")["seats"][0]["gold"] > 300

    wait_for(collected, "a coin to pay the partner too")


def test_play_from_the_title_to_a_loss_and_again(programs, pack):
    (pack / "levels/doomed.json").rename(pack / "levels/a-first.json")
    window = Window(programs, "Robin", "--pack", pack)
    window.wait_to_show(GREEN, (560, 380), "the title")
    window.click((676, 380))
    window.wait_to_show(RIBBON, BANNER, "the loss")
    time.sleep(1.1)  # Until then, the key may have been meant for the field.
    window.key("space")
    window.wait_to_show(BLUE, PURSE, "a new match")
    assert not window.shows(RIBBON, BANNER)
    window.process.terminate()
    assert window.process.wait(timeout=10) == 0
