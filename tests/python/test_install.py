import os
import shutil
import sys
from pathlib import Path

import pytest

from lanekeep import LanekeepError, Match
from lanekeep.programs import find_program
from scripts import EXAMPLES, PROJECT, run


@pytest.fixture
def checkout(tmp_path):
    """A copy, since pip leaves files in what it installs from."""
    folder = tmp_path / "my checkout"
    shutil.copytree(PROJECT, folder / "client" / "bot" / "python",
                    ignore=shutil.ignore_patterns("build", "*.egg-info", "__pycache__"))
    (folder / "build").mkdir()
    (folder / "build" / "bin").symlink_to(Path(find_program("lanekeep-bot")).resolve().parent)
    return folder


def test_pip_installs_a_module_that_finds_its_programs_and_lends_its_fixtures(checkout, tmp_path):
    python = tmp_path / "venv" / "bin" / "python"
    bare = {"PATH": str(python.parent), "HOME": str(tmp_path)}
    test = tmp_path / "test_mine.py"
    test.write_text("def test_mine(lanekeep_server):\n"
                    "    assert lanekeep_server.connect(level='meadow-1').place('Archer', 0, 0)\n")
    for command in (
            [sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", "venv"],
            [python, "-m", "pip", "install", "--no-build-isolation", "--no-index",
             checkout / "client" / "bot" / "python"],
            [python, "-m", "pytest", test],
            [python, "-m", "pytest", "-p", "lanekeep.pytest_plugin", test]):
        result = run(*command, env=bare, cwd=tmp_path)
        assert result.returncode == 0, result.stdout + result.stderr
    assert list(tmp_path.glob("venv/**/lanekeep/py.typed"))
    assert run(python, EXAMPLES / "first_bot.py", env=bare).stdout == "won\n"


def test_the_programs_are_found_in_the_checkout_that_was_imported(checkout):
    bare = {"PATH": str(checkout), "PYTHONPATH": str(checkout / "client" / "bot" / "python")}
    assert run(sys.executable, EXAMPLES / "first_bot.py", env=bare).stdout == "won\n"


def test_the_programs_are_found_on_the_path(checkout, monkeypatch):
    monkeypatch.delenv("LANEKEEP_BIN", raising=False)
    monkeypatch.setenv("PATH", str(checkout / "build" / "bin"), prepend=os.pathsep)
    assert find_program("lanekeep-bot") == str(checkout / "build" / "bin" / "lanekeep-bot")


def test_a_missing_program_says_how_to_build_it(tmp_path, monkeypatch):
    monkeypatch.setenv("LANEKEEP_BIN", str(tmp_path))
    with pytest.raises(LanekeepError, match=r"lanekeep-bot is not in .*\./run build"):
        Match.offline("meadow-1")


def test_the_module_needs_only_the_standard_library():
    result = run(sys.executable, "-S", "-c", "import lanekeep")
    assert (result.returncode, result.stderr) == (0, "")
