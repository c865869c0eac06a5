import csv
import json
import os
import signal
import subprocess
import time

import pytest

from programs import DRAWING, BIN, run, wait_for


def last_line(result):
    return json.loads(result.stdout.splitlines()[-1])


def swarm(server, *arguments, matches=20, seconds=2, level="calm"):
    return ["swarm", "--connect", server.address, "--matches", matches, "--seconds", seconds,
            "--level", level, *arguments]


def test_a_loss_a_failed_connection_and_a_crash_are_told_apart(programs, pack):
    server = programs.server("--pack", pack)
    lost = run("lanekeep-bot", "play", "--offline", "--pack", pack, "--level", "doomed")
    assert (lost.returncode, last_line(lost)["phase"]) == (0, "lost")

    refused = run("lanekeep-bot", "play", "--connect", server.address, "--room", "FROG-0000")
    assert (refused.returncode, last_line(refused)["why"]) == (1, "no_such_room")

    crashed = programs.bot("play", "--connect", server.address, "--level", "calm")
    crashed.process.send_signal(signal.SIGKILL)
    assert (crashed.process.wait(), crashed.process.stdout.read()) == (-signal.SIGKILL, "")


def test_nobody_waits_for_ever_for_a_partner(programs, pack):
    lonely = ["--connect", programs.server("--pack", pack).address, "--level", "calm", "--seats", 2]
    result = run("lanekeep-bot", "play", *lonely, "--patience", 0.3)
    assert (result.returncode, last_line(result)["why"]) == (1, "no_play")

    bot = programs.bot("pipe", *lonely)
    assert bot.do("wait", seconds=1, patience=0.1)["why"] == "no_play"
    assert bot.do("look")["phase"] == "lobby"
    print('{"do": "wait", "seconds": 1}', file=bot.process.stdin, flush=True)
    bot.process.stdout.close()
    assert bot.process.wait(timeout=10) == 0


def test_one_pipe_drives_many_seats_and_cannot_stage_online(programs, pack):
    server = programs.server("--pack", pack)
    bot = programs.bot("pipe", "--connect", server.address, "--level", "calm", "--seats", 2,
                       "--fill")
    other_room = bot.do("join", level="doomed")
    watcher = bot.do("spectate")
    assert (other_room["client"], watcher["client"], watcher["seat"]) == (2, 3, None)
    assert other_room["room"] != bot.hello["room"]

    assert bot.do("place", card="Wall", row=0, col=0, seat=1) == {"ok": True}
    assert bot.do("chat", text="<hello>", seat=1) == {"ok": True}
    assert bot.do("wait", seconds=30, client=2)["phase"] == "lost"
    seen = bot.do("look", client=3)
    assert [(event["event"], event["seat"]) for event in seen["events"]] == [
        ("appeared", 1), ("chat", 1)]
    assert [bot.do("ping", row=0, col=0).get("why") for _ in range(5)] == [None] * 4 + ["too_fast"]

    for verb, fields in {"spawn": {"goblin": "Imp", "row": 0}, "set": {"gold": 1}, "save": {},
                         "restore": {}, "reset": {}}.items():
        assert bot.do(verb, **fields)["why"] == "offline_only"
    assert bot.finish() == 0


def test_a_bad_network_on_demand_slows_commands_and_loses_none(programs, pack):
    bot = programs.bot("pipe", "--connect", programs.server("--pack", pack).address,
                       "--level", "calm", "--loss", "10%", "--delay", 60, "--jitter", "20ms")
    began = time.monotonic()
    assert all(bot.do("place", card="Wall", row=0, col=col)["ok"] for col in range(5))
    assert time.monotonic() - began >= 5 * 2 * 0.060
    assert bot.do("look")["seats"][0]["gold"] == 50


@pytest.mark.parametrize("option", [["--loss", "0.1"], ["--loss", "101"], ["--delay", "-1"],
                                    ["--jitter", "1s"]])
def test_a_doubtful_network_setting_is_wrong_usage(option):
    result = run("lanekeep-bot", "play", "--offline", "--level", "meadow-1", *option)
    assert result.returncode == 2 and option[0] in result.stderr


def test_a_swarm_plays_again_and_again_and_leaves_no_room_behind(programs, pack):
    server = programs.server("--pack", pack, "--max-per-address", 1000, "--max-rooms", 120)
    result = run("lanekeep-bot", *swarm(server, "--json", matches=120, seconds=4, level="doomed"))
    figures = last_line(result)
    assert result.returncode == 0 and figures["ok"], figures
    assert figures["matches"] == 120 and figures["lost"] >= 120
    assert 0 < figures["seatedSeconds"] < 4 and figures["commands"] > 240
    assert 0 < figures["latencyMs"]["p50"] <= figures["latencyMs"]["max"]
    assert figures["bytesReceived"] > figures["datagramsReceived"] > 0

    table = run("lanekeep-bot", *swarm(server, "--delay", 20, matches=120))
    assert table.returncode == 0 and "120 playing at the end" in table.stdout


def test_a_swarm_fails_if_a_bot_is_refused_or_dropped(programs, pack):
    server = programs.server("--pack", pack, "--max-per-address", 6)
    refused = run("lanekeep-bot", *swarm(server, "--json", matches=4, seconds=60))
    assert refused.returncode == 1 and "--max-per-address 8" in last_line(refused)["message"]

    dropped = programs.start([BIN / "lanekeep-bot", *swarm(server, "--json", matches=2,
                                                           seconds=60)],
                             stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert "2 of 2 matches" in dropped.stderr.readline()
    run("lanekeep-server", "admin", "ban", "127.0.0.1", "--state", server.state)
    assert dropped.wait(timeout=20) == 1
    assert json.loads(dropped.stdout.read())["disconnects"] == 4


def test_a_row_of_balance_is_the_match_that_play_gives(tmp_path):
    result = run("lanekeep-bot", "balance", "--level", "meadow-2", "--strategy", "naive,squire",
                 "--seats", 2, "--seeds", 2, "--seed", 8, "--out", tmp_path / "new" / "folder")
    assert result.returncode == 0, result.stderr
    with (tmp_path / "new/folder/matches.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert [(row["strategy"], row["seed"]) for row in rows] == [
        ("naive", "8"), ("naive", "9"), ("squire", "8"), ("squire", "9")]
    for row in rows:
        options = [word for key in ("level", "strategy", "seats", "difficulty", "seed")
                   for word in (f"--{key}", row[key])]
        played = last_line(run("lanekeep-bot", "play", "--offline", *options))
        assert (played["phase"], played["time"]) == (row["outcome"], float(row["seconds"]))


def test_a_killed_bots_recording_plays_up_to_the_cut(programs, pack, tmp_path):
    replay = tmp_path / "cut.lkreplay"
    bot = programs.bot("pipe", "--offline", "--pack", pack, "--level", "calm", "--record", replay)
    bot.do("place", card="Miner", row=0, col=0)
    bot.do("wait", seconds=120)
    bot.process.kill()
    bot.process.wait()
    no_display = {key: value for key, value in os.environ.items() if "DISPLAY" not in key} | DRAWING
    picture = run("lanekeep", replay, "--png", tmp_path / "cut.png", "--at", "1:40", env=no_display)
    assert picture.returncode == 0 and (tmp_path / "cut.png").read_bytes().startswith(b"\x89PNG")
    beyond = run("lanekeep", replay, "--png", tmp_path / "late.png", "--at", 121, env=no_display)
    assert beyond.returncode == 1 and "no moment 121" in beyond.stderr
    assert last_line(run("lanekeep-bot", "verify", replay, "--pack", pack))["why"] == "unfinished"


def test_an_online_recording_verifies_with_its_pack_alone(programs, pack, tmp_path):
    replay = tmp_path / "online.lkreplay"
    bot = programs.bot("pipe", "--connect", programs.server("--pack", pack).address,
                       "--level", "doomed", "--record", replay)
    bot.do("place", card="Miner", row=0, col=0)
    bot.do("wait", seconds=60)
    assert bot.finish() == 0
    verified = run("lanekeep-bot", "verify", replay, "--pack", pack)
    assert (verified.returncode, last_line(verified)["phase"]) == (0, "lost")
    without = run("lanekeep-bot", "verify", replay)
    assert (without.returncode, last_line(without)["why"]) == (1, "other_pack")

    replay.write_bytes(replay.read_bytes().replace(b"Miner", b"Minor"))
    for command in ["lanekeep-bot", "verify", replay], ["lanekeep", replay]:
        result = run(*command)
        assert result.returncode == 1 and "is damaged" in result.stderr


def test_a_server_can_be_tied_to_its_standard_input(programs, tmp_path):
    server = programs.start([BIN / "lanekeep-server", "--bind", "127.0.0.1", "--port", 0,
                             "--state", tmp_path, "--until-eof"], stdin=subprocess.PIPE)
    wait_for(lambda: any(tmp_path.iterdir()), "the server's key")
    assert server.poll() is None
    server.stdin.close()
    assert server.wait(timeout=10) == 0


def test_a_swarm_notices_a_server_that_dies_in_its_last_moment(programs, pack):
    server = programs.server("--pack", pack)
    running = programs.start([BIN / "lanekeep-bot", *swarm(server, "--json", matches=2)],
                             stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert "2 of 2 matches" in running.stderr.readline()
    server.kill()
    assert json.loads(running.stdout.readline())["disconnects"] == 4


@pytest.mark.parametrize("command", ["pipe", "play"])
def test_an_interrupted_bot_frees_its_seat(programs, pack, command):
    server = programs.server("--pack", pack)
    first = programs.bot("pipe", "--connect", server.address, "--level", "calm", "--seats", 2)
    second = programs.bot(command, "--connect", server.address, "--room", first.hello["room"])
    first.do("wait", seconds=0.1)
    second.process.send_signal(signal.SIGINT)
    assert second.process.wait(timeout=10) == -signal.SIGINT
    assert first.do("wait", seconds=0.1, patience=1)["seats"][1]["presence"] == "empty"


def test_a_picture_never_replaces_its_replay_and_a_failed_write_is_an_error(tmp_path):
    replay = tmp_path / "game.lkreplay"
    run("lanekeep-bot", "play", "--offline", "--level", "meadow-8", "--record", replay)
    assert run("lanekeep", replay, "--png", replay).returncode == 2
    assert run("lanekeep", replay, "--png", "/dev/full").returncode == 1
    assert run("lanekeep-bot", "verify", replay).returncode == 0
