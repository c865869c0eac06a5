"""Runs scripts as a tester would, and sees what they leave behind."""
import os
import subprocess
import sys
import time
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
EXAMPLES = CHECKOUT / "examples"
PROJECT = CHECKOUT / "client" / "bot" / "python"
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(PROJECT), "PYTHONDONTWRITEBYTECODE": "1"}
PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider",
          "-p", "lanekeep.pytest_plugin"]


def run(*command, **options):
    return subprocess.run(list(map(str, command)), text=True, capture_output=True, timeout=90,
                          **{"input": "", "env": ENVIRONMENT, **options})


def wait_for(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)
    return result


def is_running(pid):
    """An orphan stays a zombie where nothing reaps it, as in many containers."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False
