"""Runs the examples of docs/bots.md that are not Python."""

import json
import os
import re
import subprocess

import pytest

from programs import BIN, CHECKOUT, DRAWING

MANUAL = (CHECKOUT / "docs/bots.md").read_text()
AFTER_PYTHON = MANUAL[MANUAL.index("## Choosing a match"):]
REQUESTS = [json.loads(text) for text in re.findall(r'^\| `(\{"do".*?\})` \|', MANUAL, re.M)]


def keys_of(value):
    if isinstance(value, list):
        return {key for item in value for key in keys_of(item)}
    if isinstance(value, dict):
        return {*value, *(f"{key}.{inner}" for key in value for inner in keys_of(value[key]))}
    return set()


@pytest.mark.parametrize("script, shown", re.findall(
    r"```sh\n(.*?)```(?:(?:(?!```|\n## ).)*```json\n(.*?)```)?", AFTER_PYTHON, re.S))
def test_each_shell_example_runs_and_prints_what_is_shown(programs, tmp_path, script, shown):
    if "swarm" in script:
        # The same, but on a port of its own and at a hundredth of the size.
        server_line, script = script.splitlines()
        server = programs.server(*server_line.removeprefix("lanekeep-server --bind 127.0.0.1")
                                 .removesuffix("&").split())
        script = script.replace("127.0.0.1:7777", server.address)
        script = script.replace("--matches 2000 --seconds 60", "--matches 20 --seconds 0.6")
    result = subprocess.run(["bash", "-e", "-c", script], cwd=tmp_path, text=True, timeout=90,
                            capture_output=True,
                            env={**os.environ, "PATH": f"{BIN}:{os.environ['PATH']}",
                                 **(DRAWING if "--png" in script else {})})
    assert result.returncode == 0, result.stderr
    if shown:
        assert json.loads(result.stdout.splitlines()[-1]).keys() == json.loads(shown).keys()


def test_every_request_is_documented_and_every_documented_one_is_understood(programs):
    offline = ["pipe", "--offline", "--level", "meadow-3", "--seats", 2]
    listing = programs.bot(*offline).do("nothing")["message"]
    assert {request["do"] for request in REQUESTS} == set(listing.split("one of ")[1].split(", "))

    online = ["pipe", "--connect", programs.server().address, "--level", "meadow-3"]
    for request in map(dict, REQUESTS):
        bot = programs.bot(*(online if request["do"] == "join" else offline))
        assert bot.do(request.pop("do"), **request).get("why") != "bad_request", request


def test_the_state_has_the_keys_that_are_shown(programs):
    shown = json.loads(re.search(r'```json\n(\{"ok": true, "tick".*?)```', MANUAL, re.S)[1])
    level = programs.folder / "plain.json"
    level.write_text('{"startingGold": 250, "skyGoldInterval": 6,'
                     ' "spawns": [{"time": 60, "goblin": "Goblin"}]}')
    bot = programs.bot("pipe", "--offline", "--level", level, "--seed", 1)
    bot.do("place", card="Frost Wizard", row=2, col=0)
    bot.do("spawn", goblin="Goblin", row=2, x=400)
    bot.do("wait", seconds=2.5)
    state = bot.do("wait", seconds=0.5)
    state["events"] = [event for event in state["events"] if event["event"] == "fired"]
    assert keys_of(state) == keys_of(shown)
