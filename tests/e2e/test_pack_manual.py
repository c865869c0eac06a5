"""Plays the examples of docs/packs.md."""

import json
import re

import pytest

from programs import CHECKOUT, run, write_pack

DEFENDERS, *LEVELS = map(json.loads, re.findall(r"```json\n(.*?)```",
                                                (CHECKOUT / "docs/packs.md").read_text(), re.S))


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_can_be_played_to_its_end(tmp_path, level):
    write_pack(tmp_path / "mine", {"example": level}, defenders=DEFENDERS)
    result = run("lanekeep-bot", "play", "--offline", "--pack", tmp_path / "mine",
                 "--level", "example", "--seed", 1)
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout.splitlines()[-1])["phase"] in ("won", "lost")
