import json
import os
import shutil
import subprocess

import jsonschema
import pytest

from programs import BIN, BUILD, CHECKOUT, run


@pytest.mark.parametrize("program", ["lanekeep", "lanekeep-server", "lanekeep-bot"])
def test_help_version_and_wrong_usage(program):
    assert "Usage" in run(program, "--help").stdout
    assert run(program, "--version").stdout.startswith(program + " ")
    assert run(program, "--no-such-flag").returncode == 2


@pytest.mark.parametrize("arguments", [
    "pipe", "pipe --offline", "pipe --offline --level meadow-1 --seed -1",
    "pipe --offline --level meadow-1 --seats 3", "pipe --connect 127.0.0.1:0 --level meadow-1",
    "pipe --connect 127.0.0.1:7777", "play --offline --level meadow-1 --strategy psychic",
    "play --offline --level meadow-1 --idle-partner",
    "pipe --connect 127.0.0.1:7777/FROG-7K42 --level meadow-1"])
def test_a_bots_wrong_usage_exits_2(arguments):
    result = run("lanekeep-bot", *arguments.split())
    assert (result.returncode, result.stdout) == (2, "")


def test_check_lists_every_fault_and_the_server_refuses_the_pack(pack, tmp_path):
    assert run("lanekeep-server", "check", pack).returncode == 0
    (pack / "levels/bad.json").write_text('{"rows": 0,\n "spawns": [{"time": 1, "goblin": "Ipm"}]}')
    result = run("lanekeep-server", "check", pack)
    assert result.returncode == 1
    assert [line.split(": ")[0] for line in result.stdout.splitlines()] == [
        f"{pack}/levels/bad.json:1", f"{pack}/levels/bad.json:2"]
    refused = run("lanekeep-server", "--bind", "127.0.0.1", "--pack", pack, "--state", tmp_path)
    assert refused.returncode == 1 and result.stdout in refused.stderr


def test_check_says_what_it_read_and_what_it_did_not(pack):
    (pack / "units.json").write_text("[]")
    listing = [line.split() for line in run("lanekeep-server", "check", pack).stdout.splitlines()]
    assert ["ignored", f"{pack}/units.json"] in listing
    assert ["checked", f"{pack}/goblins.json"] in listing

    not_a_pack = run("lanekeep-server", "check", pack / "levels")
    assert not_a_pack.returncode == 1 and "not a pack" in not_a_pack.stdout
    (pack / "levels/new.json.txt").write_text("{}")
    (pack / "goblins.json").write_text("[\r\n{\u201cname\u201d: 1}]")
    faults = run("lanekeep-server", "check", pack).stdout
    assert "new.json.txt:1: not a pack file" in faults
    assert "at `\u201cname\u201d: 1}]`; use straight double quotes" in faults


def test_a_mistyped_subcommand_is_told_the_choices():
    assert "admin needs one of: list, say" in run("lanekeep-server", "admin", "lsit").stderr
    assert "pipe, play" in run("lanekeep-bot", "levels").stderr


def test_a_random_seed_survives_tools_that_read_numbers_as_doubles():
    result = run("lanekeep-bot", "play", "--offline", "--level", "meadow-1", "--strategy", "idle")
    assert json.loads(result.stdout.splitlines()[-1])["seed"] < 2 ** 53


def assert_one_line_error(result, text):
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1 and text in result.stderr


def test_a_port_in_use_is_one_line_and_settings_come_from_the_environment(programs, tmp_path):
    server = programs.server()
    env = {"LANEKEEP_BIND": "127.0.0.1", "LANEKEEP_PORT": str(server.port), "HOME": str(tmp_path)}
    assert_one_line_error(run("lanekeep-server", env=env), f"{server.address}/udp")


def test_a_state_folder_that_cannot_be_made_is_one_line(tmp_path):
    (tmp_path / "file").touch()
    result = run("lanekeep-server", "--bind", "127.0.0.1", "--state", tmp_path / "file/state")
    assert_one_line_error(result, f"uid {os.getuid()}")


def test_missing_data_is_one_line(tmp_path):
    lonely = shutil.copy(BIN / "lanekeep-server", tmp_path)
    assert_one_line_error(run(lonely, "--bind", "127.0.0.1"), "data is missing")


def test_the_window_says_when_there_is_no_display(tmp_path):
    result = run("lanekeep", env={"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)})
    assert_one_line_error(result, "no display")


def test_an_installation_can_be_moved(tmp_path):
    subprocess.run(["cmake", "--install", BUILD, "--prefix", tmp_path / "first"], check=True)
    moved = (tmp_path / "first").rename(tmp_path / "moved elsewhere")
    result = run(moved / "bin/lanekeep-bot", "play", "--offline", "--level", "meadow-1", cwd="/")
    assert json.loads(result.stdout.splitlines()[-1])["phase"] == "won"


def test_the_schemas_accept_the_built_in_data_and_refuse_a_misspelling():
    def validate(name, document):
        schema = json.loads((CHECKOUT / f"data/schema/{name}.schema.json").read_text())
        jsonschema.validate(document, schema)

    for kind in "defenders", "goblins", "castles":
        validate(kind, json.loads((CHECKOUT / f"data/{kind}.json").read_text()))
    for file in (CHECKOUT / "data/levels").glob("*.json"):
        validate("level", json.loads(file.read_text()))
    with pytest.raises(jsonschema.ValidationError):
        validate("defenders", [{"name": "a", "extends": "Archer", "shooter": {"shot": 2}}])


@pytest.mark.parametrize("include, allowed", [
    ('"shared/content/pack.hpp"', True), ('"server/rooms/room.hpp"', False),
    ('"../server/rooms/room.hpp"', False), ("<enet/enet.h>", False), ("<SDL2/SDL.h>", False)])
def test_the_build_refuses_an_include_against_the_layers(tmp_path, include, allowed):
    (tmp_path / "file.cpp").write_text(f"#include {include}\n")
    result = subprocess.run(["cmake", f"-DFOLDER={tmp_path}", "-DVISIBLE=shared/content",
                             "-P", CHECKOUT / "cmake/check_includes.cmake"], capture_output=True)
    assert (result.returncode == 0) == allowed
