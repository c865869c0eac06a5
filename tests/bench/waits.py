"""What players, pack makers and testers wait for, at the usual size and at ten times it."""
import json
import subprocess
import time

from lanekeep import Match
from measures import BOARDS, memory_kib, ms, row, share_of_a_core, timed
from PIL import ImageGrab
from programs import BIN, CHECKOUT, run, wait_for, write_pack
from relay import Relay
from windows import BLUE, PURSE, Window


def bench_python(_programs, requests=5000):
    print("\nRequests a second from Python, 100 s into the board: look; wait one tick")
    for board in "light", "heavy":
        with Match.offline(board, pack=BOARDS, seed=1) as match:
            match.wait(100)
            asks = match.look, lambda: match.wait(0.05)
            row(board, *(round(requests / timed(lambda: [ask() and None for _ in range(requests)]))
                         for ask in asks))


def pack_of(folder, copies):
    """`copies` times as many types and levels as the game has."""
    types = {kind: [{"name": f"{entry['name']} {copy}", "extends": entry["name"]}
                    for copy in range(copies) for entry in entries]
             for kind in ("defenders", "goblins")
             for entries in [json.loads((CHECKOUT / f"data/{kind}.json").read_text())]}
    levels = {f"{file.stem}-{copy}": json.loads(file.read_text()) for copy in range(copies)
              for file in (CHECKOUT / "data/levels").glob("*.json")}
    return write_pack(folder / f"pack-{copies}", levels, **types)


def waits_with(programs, copies):
    pack = pack_of(programs.folder, copies)
    waits = {"checking a pack": timed(lambda: run("lanekeep-server", "check", pack, check=True))}
    server = programs.server("--pack", pack, state=f"state-{copies}")
    with Relay(server.port, delay=0.05) as relay:
        call = "pipe", "--connect", relay.address, "--profile", programs.folder / f"bot-{copies}"
        bots = []
        waits["joining, over a 100 ms round trip"] = timed(
            lambda: bots.append(programs.bot(*call, "--level", "meadow-5")))
        bots[0].process.kill()
        waits["rejoining after a crash"] = timed(
            lambda: bots.append(programs.bot(*call, "--room", bots[0].hello["room"])))
        assert bots[1].hello["ok"]
    waits["balance, 10 seeds of a level; 100"] = timed(lambda: run(
        "lanekeep-bot", "balance", "--level", "woods-5", "--seeds", 10 * copies, "--out",
        programs.folder / f"study-{copies}", check=True))
    return waits


def bench_waits(programs):
    print("\nWaits, with a pack as large as the game's own data; ten times as large")
    usual, tenfold = waits_with(programs, 1), waits_with(programs, 10)
    for name in usual:
        row(name, ms(usual[name]), ms(tenfold[name]))


def bench_window(programs):
    print("\nThe real window, under Xvfb with software OpenGL")
    window = Window(programs, "Robin", "--pack", BOARDS, "--level", "heavy", size=(1920, 1080))
    window.wait_to_show(BLUE, PURSE, "the heavy board")
    time.sleep(40)
    row("memory at 1080p on heavy, in MB: all; not from files",
        *(memory_kib(window.process, field) * 1024 // 10**6 for field in ("VmRSS", "RssAnon")))
    window.xdotool("windowunmap", window.id)
    time.sleep(1)
    row("hidden, the match going on: share of a core",
        f"{share_of_a_core(window.process, 10):.1%}")
    window.process.kill()

    def start():
        process = programs.start([BIN / "lanekeep", "--profile", programs.folder / "new"],
                                 env=window.env, stderr=subprocess.DEVNULL)
        wait_for(lambda: ImageGrab.grab(xdisplay=window.display).getbbox(), "the title")
        process.kill()
        process.wait()

    row("from the start to the title: best of three", ms(min(timed(start) for _ in range(3))))
