import os
import runpy
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from lanekeep import Match
from scripts import ENVIRONMENT, EXAMPLES, PYTEST, is_running, run, wait_for

PARTNERS = [sys.executable, EXAMPLES / "partners.py"]
SHELL = [EXAMPLES / "play.sh"]


def play_of(example):
    return runpy.run_path(str(EXAMPLES / example))["play"]


def ending(*command):
    result = run(*command)
    return result.stdout.strip().partition(":")[0], result.returncode


def test_the_first_bot_has_twenty_lines_and_wins_on_any_seed():
    assert len((EXAMPLES / "first_bot.py").read_text().splitlines()) <= 20
    assert ending(sys.executable, EXAMPLES / "first_bot.py") == ("won", 0)
    play = play_of("first_bot.py")
    with Match.offline("meadow-1") as match:
        for seed in range(50):
            match.reset(seed)
            assert play(match).phase == "won", seed


def test_the_partners_win_by_helping_each_other():
    assert ending(*PARTNERS) == ("won", 0)
    with Match.offline("meadow-1", seats=2, seed=1) as match:
        assert play_of("partners.py")(*match.seats).phase == "won"
        treasurer, captain = match.room_info().report["seats"]
    assert treasurer["goldGiven"] > 0 and treasurer["felled"] > 0
    assert captain["goldCollected"] == 0 and captain["felled"] > 0


def test_the_partners_win_on_a_server(server):
    assert ending(*PARTNERS, server.address, "--level", "brief") == ("won", 0)


def test_the_race_passes():
    result = run(*PYTEST, EXAMPLES / "test_race.py")
    assert "2 passed" in result.stdout and result.returncode == 0, result.stdout


def test_the_shell_script_wins():
    assert ending(*SHELL) == ("won", 0)


@pytest.mark.parametrize("command, crash_status", [
    (PARTNERS, 3), ([*SHELL, "--connect"], 128 + signal.SIGKILL)], ids=["partners", "shell"])
def test_a_loss_a_failed_connection_and_a_crash_are_told_apart(server, command, crash_status):
    command = [*command, server.address, "--level"]
    assert ending(*command, "doomed") == ("lost", 0)
    assert ending(*command, "moon") == ("no_such_level", 1)

    with subprocess.Popen([*command, "calm"], env=ENVIRONMENT, text=True,
                          stdout=subprocess.PIPE) as script:
        try:
            os.kill(wait_for(lambda: bot_of(script), "its bot"), signal.SIGKILL)
            output = script.communicate(timeout=30)[0]
        finally:
            script.kill()
    assert (output.partition(":")[0], script.returncode) == ("crashed", crash_status)


def test_a_killed_shell_script_leaves_no_bot(server):
    with subprocess.Popen([*SHELL, "--connect", server.address, "--level", "calm"]) as script:
        try:
            bot = wait_for(lambda: bot_of(script), "its bot")
        finally:
            script.kill()
    assert wait_for(lambda: not is_running(bot), "the bot to end", seconds=10)


def bot_of(script):
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            pid, name, _, parent = stat.read_text().split()[:4]
        except OSError:
            continue
        if (name, parent) == ("(lanekeep-bot)", str(script.pid)):
            return int(pid)
