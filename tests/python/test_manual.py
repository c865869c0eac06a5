import re
import sys

import pytest

from scripts import CHECKOUT, EXAMPLES, PYTEST, run

MANUAL = (CHECKOUT / "docs" / "bots.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"^```python\n(.*?)^```$", MANUAL, re.MULTILINE | re.DOTALL)


def test_the_manual_opens_with_the_first_bot():
    assert BLOCKS[:1] == [(EXAMPLES / "first_bot.py").read_text()]


@pytest.mark.parametrize("block", BLOCKS, ids=range(len(BLOCKS)))
def test_a_block_of_the_manual_runs_and_prints_what_it_says(block, tmp_path):
    script = tmp_path / "example.py"
    script.write_text(block, encoding="utf-8")
    is_test = re.search("^def test_", block, re.MULTILINE)
    result = run(*(PYTEST if is_test else [sys.executable]), script, cwd=tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr
    for promised in re.findall(r"print\(.*\)  # (.*)", block):
        assert promised in result.stdout.splitlines()
