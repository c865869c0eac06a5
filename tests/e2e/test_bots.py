import json
import time

from programs import run, wait_for


def pair(programs, server, level, *second_arguments):
    first = programs.bot("pipe", "--connect", server.address, "--level", level, "--seats", 2)
    second = programs.bot("pipe", "--connect", server.address, "--room", first.hello["room"],
                          *second_arguments)
    return first, second


def test_two_bots_win_a_level_over_enet(programs, pack):
    server = programs.server("--pack", pack, "--password", "moat")
    common = ["play", "--connect", server.address, "--password", "moat", "--json"]
    first = programs.bot(*common, "--level", "brief", "--seats", 2, "--seed", 0)
    second = programs.bot(*common, "--room", first.hello["room"].lower())
    for bot in first, second:
        outcome = bot.read()
        assert outcome["phase"] == "won" and outcome["accepted"] > 0
        assert bot.finish() == 0


def test_two_pipes_share_one_field(programs, pack):
    first, second = pair(programs, programs.server("--pack", pack), "calm", "--name", "Zoë \"Z\"")
    assert (first.hello["seat"], second.hello["seat"]) == (0, 1)
    assert first.do("place", card="miner", row=2, col=0) == {"ok": True}
    assert first.entities("defender")[0]["owner"] == 0
    assert second.do("place", card="Wall", row=2, col=0)["why"] == "cell_taken"
    assert second.do("pitchfork", row=2, col=0)["why"] == "not_yours"

    before = second.do("look")["time"]
    assert second.do("wait", seconds=1.5)["time"] >= before + 1.5
    coin = second.entities("coin")[0]["id"]
    assert second.do("collect", id=coin) == {"ok": True}
    assert first.do("collect", id=coin)["why"] == "no_such_coin"
    seats = first.do("look")["seats"]
    assert [(seat["name"], seat["gold"]) for seat in seats] == [("Bot", 300), ("Zoë \"Z\"", 400)]


def test_a_thinking_bot_stays_and_the_end_of_input_frees_its_seat(programs, pack):
    server = programs.server("--pack", pack)
    first, second = pair(programs, server, "calm")
    time.sleep(3.5)
    assert first.do("look")["phase"] == "playing"
    assert second.finish() == 0
    third = programs.bot("pipe", "--connect", server.address, "--room", first.hello["room"])
    assert third.hello["seat"] == 1


def test_a_killed_bot_gets_its_seat_back_with_its_profile(programs, pack, tmp_path):
    server = programs.server("--pack", pack)
    first, second = pair(programs, server, "calm", "--profile", tmp_path / "profile")
    second.do("place", card="Wall", row=0, col=0)
    second.process.kill()
    wait_for(lambda: first.do("look")["phase"] == "paused", "the pause")

    join = ["pipe", "--connect", server.address, "--room", first.hello["room"]]
    assert programs.bot(*join).hello["why"] == "room_full"
    back = programs.bot(*join, "--profile", tmp_path / "profile")
    assert back.hello["seat"] == 1
    assert back.do("pitchfork", row=0, col=0) == {"ok": True}
    assert first.do("wait", seconds=0.1)["phase"] == "playing"


def test_a_bot_that_cannot_be_seated_says_why_and_exits_1(programs, tmp_path):
    server = programs.server("--password", "moat")
    connect = ["--connect", server.address, "--profile", tmp_path / "profile"]

    def why(*arguments):
        result = run("lanekeep-bot", "pipe", *arguments)
        reply = json.loads(result.stdout)
        assert result.returncode == (0 if reply["ok"] else 1)
        return reply.get("why")

    assert why(*connect, "--level", "meadow-1") == "wrong_password"
    connect += ["--password", "moat"]
    assert why(*connect, "--room", "FROG-0000") == "no_such_room"
    assert why(*connect, "--room", "nonsense") == "no_such_room"
    assert why(*connect, "--level", "moon") == "no_such_level"
    assert why("--offline", "--level", "moon") == "no_such_level"
    assert why(*connect, "--level", "meadow-1") is None

    server.terminate()
    assert server.wait(timeout=10) == 0
    assert why(*connect, "--level", "meadow-1") == "unreachable"
    programs.server("--password", "moat", port=server.port, state="another")
    assert why(*connect, "--level", "meadow-1") == "key_changed"


def test_a_seed_fixes_an_offline_match():
    def state(seed):
        return run("lanekeep-bot", "pipe", "--offline", "--level", "meadow-2", "--seed", seed,
                   input='{"do": "wait", "seconds": 40}\n').stdout.splitlines()[1]

    assert state(0) == state(0) != state(10 ** 30 + 1)
