import os
import pickle
import re
import signal
import subprocess
import sys

import pytest

from lanekeep import (BadRequest, Bot, ConnectionFailed, Crashed, LanekeepError, Match, Server,
                      TimedOut)
from lanekeep.pipe import GOODBYES
from scripts import CHECKOUT, ENVIRONMENT, is_running, wait_for


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Puts a shell script in the place of a program, to fail in ways that the real one does not."""
    def write(program, script):
        (tmp_path / program).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / program).chmod(0o755)
        monkeypatch.setenv("LANEKEEP_BIN", str(tmp_path))

    return write


def test_a_lost_match_is_only_a_phase(server):
    with server.connect(level="doomed") as bot:
        state = bot.wait(30)
        assert (state.phase, state.over) == ("lost", True)
        assert bot.place("Wall", 0, 0).why == "not_playing"


def test_a_connection_that_fails_says_why(start_lanekeep_server):
    server = start_lanekeep_server(password="moat", max_rooms=1)

    def why(**options):
        with pytest.raises(ConnectionFailed) as raised:
            server.connect(**options)
        return raised.value.why

    assert why(level="meadow-1", password="") == "wrong_password"
    assert why(level="moon") == "no_such_level"
    assert why(room="FROG-0000") == "no_such_room"
    assert why(room=server.connect(level="meadow-1").room) == "room_full"
    assert why(level="meadow-1") == "server_full"


def test_a_lost_connection_is_never_taken_for_a_crash(server):
    bot = server.connect(level="calm")
    server.stop()
    for request in lambda: bot.wait(30), bot.look, bot.pause:
        with pytest.raises(ConnectionFailed) as raised:
            request()
        assert raised.value.why == "server_stopped"
    assert not is_running(bot.pid)


def test_every_goodbye_of_the_protocol_is_known():
    table = (CHECKOUT / "docs" / "protocol.md").read_text().split("## Goodbyes")[1].split("##")[0]
    reasons = re.findall(r"`(\w+)`", "".join(re.findall(r"^\|[^|]*", table, re.MULTILINE)))
    assert set(reasons) == GOODBYES | {"no_such_level"}


def test_a_killed_bot_is_a_crash(match):
    os.kill(match.pid, signal.SIGKILL)
    for request in match.look, match.seats[1].pause:
        with pytest.raises(Crashed) as raised:
            request()
        assert raised.value.status == -signal.SIGKILL


def test_a_killed_bot_gets_its_seat_back_with_its_profile(server, tmp_path):
    host = server.connect(level="calm", seats=2)
    server.connect(room=host.room, profile=tmp_path).kill()
    assert server.connect(room=host.room, profile=tmp_path).seat == 1


def test_a_bot_knows_that_its_link_is_down(server):
    bot = server.connect(level="calm")
    assert not bot.look().reconnecting
    server.kill()
    wait_for(lambda: bot.look().reconnecting, "the link to count as silent")
    bot.kill()


def test_a_server_that_was_killed_on_purpose_is_not_a_crash():
    with Server() as server:
        server.kill()
        assert not is_running(server.pid)


def test_a_crash_that_no_request_met_is_raised_on_closing():
    with pytest.raises(Crashed), Match.offline("meadow-1") as match:
        os.kill(match.pid, signal.SIGKILL)
    with pytest.raises(Crashed, match="listening on"), Server() as server:
        os.kill(server.pid, signal.SIGKILL)


def test_closing_does_not_hide_the_scripts_own_error():
    with pytest.raises(ZeroDivisionError), Match.offline("meadow-1") as match:
        os.kill(match.pid, signal.SIGKILL)
        1 / 0


def test_a_crash_has_the_tail_of_a_log_of_any_length(stand_in):
    stand_in("lanekeep-bot", 'seq 100000 >&2; printf \'{"ok": tr\'; exit 70')
    with pytest.raises(Crashed) as raised:
        Match.offline("meadow-1")
    error = pickle.loads(pickle.dumps(raised.value))
    assert error.status == 70
    assert error.stderr.endswith("99999\n100000\n") and len(error.stderr) < 10_000


def test_a_failure_while_leaving_is_raised_on_closing(stand_in):
    stand_in("lanekeep-bot", """echo '{"ok": true, "room": "FROG-7K42", "seat": 0}'; cat
        echo '{"ok": false, "why": "failed", "message": "the disk is full"}'; exit 1""")
    match = Match.offline("meadow-1")
    with pytest.raises(LanekeepError, match="failed: the disk is full"):
        match.close()


def test_a_reply_that_never_comes_ends_the_bot():
    with Match.offline("meadow-1", timeout=1) as match:
        os.kill(match.pid, signal.SIGSTOP)
        with pytest.raises(TimedOut) as raised:
            match.look()
        assert raised.value.why == "no_reply"
        assert not is_running(match.pid)


def test_a_server_that_never_listens_is_ended(stand_in):
    stand_in("lanekeep-server", "exec sleep 30")
    with pytest.raises(TimedOut, match="did not start"):
        Server(timeout=0.05)


def test_wrong_usage_and_a_bad_pack_are_not_crashes(server, tmp_path):
    with pytest.raises(BadRequest, match="--seats"):
        Match.offline("meadow-1", seats=3)
    with pytest.raises(BadRequest, match="--level or --room"):
        Bot.connect(server.address)
    with pytest.raises(BadRequest, match="--max-rooms"):
        Server(max_rooms=0)
    (tmp_path / "goblins.json").write_text("[{")
    with pytest.raises(LanekeepError, match="^bad_pack"):
        Match.offline("meadow-1", pack=tmp_path)
    with pytest.raises(LanekeepError, match="(?s)^failed.*goblins.json"):
        Server(pack=tmp_path)


def test_a_closed_bot_says_so(match):
    match.close()
    assert not is_running(match.pid)
    with pytest.raises(BadRequest, match="closed"):
        match.seats[1].look()


def test_a_server_ignores_the_settings_of_the_environment(monkeypatch, start_lanekeep_server):
    monkeypatch.setenv("LANEKEEP_PASSWORD", "moat")
    assert start_lanekeep_server().connect(level="meadow-1").seat == 0


def test_a_server_takes_its_bots_and_its_folder_with_it():
    with Server() as server:
        bot = server.connect(level="meadow-1")
        folder = re.search("state in (.*), key", server.log)[1]
        assert os.path.exists(folder)
    assert not (is_running(server.pid) or is_running(bot.pid) or os.path.exists(folder))


def test_what_is_forgotten_is_ended():
    pids = Match.offline("meadow-1", seats=2).pid, Server().pid
    assert not any(map(is_running, pids))


@pytest.mark.parametrize("ending, status", [
    ("pass", 0),
    ("1 / 0", 1),
    ("signal_soon(signal.SIGINT); bot.wait(600)", -signal.SIGINT),
    ("signal_soon(signal.SIGKILL); bot.wait(600)", -signal.SIGKILL)])
def test_no_process_outlives_its_script(server, tmp_path, ending, status):
    """The bot's server is the test's, so it is not the loss of that which ends the bot."""
    script = f"""if True:
        import os, signal, threading
        from lanekeep import Bot, Match, Server
        signal.signal(signal.SIGINT, signal.default_int_handler)
        def signal_soon(number): threading.Timer(0.1, os.kill, (os.getpid(), number)).start()
        server, match = Server(), Match.offline("meadow-1")
        bot = Bot.connect("{server.address}", level="calm")
        print(server.pid, match.pid, bot.pid, flush=True)
        {ending}"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60,
                            env={**ENVIRONMENT, "TMPDIR": str(tmp_path)})
    pids = list(map(int, result.stdout.split()))
    assert (result.returncode, len(pids)) == (status, 3)
    wait_for(lambda: not any(map(is_running, pids)), "the programs to end", seconds=10)
