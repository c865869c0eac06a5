"""What the benchmarks of the real programs share."""
import json
import subprocess
import time
from pathlib import Path

from programs import BIN, CHECKOUT

BOARDS = CHECKOUT / "tests/bench/pack"


def row(label, *cells):
    print(f"  {label:56}" + "".join(f"{cell:>14}" for cell in cells), flush=True)


def cpu_seconds(process):
    tasks = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def share_of_a_core(process, seconds):
    before = cpu_seconds(process)
    time.sleep(seconds)
    return (cpu_seconds(process) - before) / seconds


def memory_kib(process, field="VmHWM"):
    """By default, the most that it has held."""
    return int(Path(f"/proc/{process.pid}/status").read_text().split(field + ":")[1].split()[0])


def timed(action):
    began = time.monotonic()
    action()
    return time.monotonic() - began


def ms(seconds):
    return f"{1000 * seconds:.0f} ms"


def swarm(programs, server, level, matches, seconds):
    return programs.start([BIN / "lanekeep-bot", "swarm", "--connect", server.address, "--json",
                           "--level", level, "--matches", matches, "--seconds", seconds],
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def report_of(process):
    return json.loads(process.communicate()[0].splitlines()[-1])
