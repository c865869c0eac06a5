"""Every byte that a client is sent, IP headers included, over a 100 ms round trip."""
import math
import os
import time
from contextlib import ExitStack

from measures import BOARDS, row
from relay import Relay
from windows import BLUE, LOBBY, PURSE, READY, Window

SECONDS = int(os.environ.get("WIRE_SECONDS", 600))


def bench_wire(programs):
    print(f"\nEverything to one client over {SECONDS} s, in bytes a second; and from it")
    server = programs.server("--pack", BOARDS)
    cases = {"light": ["light"], "heavy": ["heavy"], "a lobby": ["light", "--seats", 2],
             "a pause": ["heavy"]}
    with ExitStack() as stack:
        relays = {name: stack.enter_context(Relay(server.port, delay=0.05, lasts=SECONDS + 60))
                  for name in cases}
        bots = {name: programs.bot("pipe", "--connect", relays[name].address, "--seed", 1,
                                   "--level", *arguments) for name, arguments in cases.items()}
        assert bots["a pause"].do("pause")["ok"]
        for relay in relays.values():
            relay.bytes_down = relay.bytes_up = 0
        time.sleep(SECONDS)
        for name, relay in relays.items():
            row(name, relay.bytes_down // SECONDS, relay.bytes_up // SECONDS)


def bench_cursor(programs, seconds=15):
    print("\nEverything to one window on light, in bytes a second")
    server = programs.server("--pack", BOARDS)
    with Relay(server.port, delay=0.05) as relay:
        watcher = Window(programs, "Robin", "--join", relay.address, "--level", "light")
        mover = Window(programs, "Maja", "--join",
                       watcher.invite().replace(relay.address, server.address))
        for window, ready in zip((watcher, mover), READY):
            window.wait_to_show(BLUE, LOBBY, "the lobby")
            window.click(ready)
        watcher.wait_to_show(BLUE, PURSE, "the match")
        time.sleep(8)
        for name, reach in ("the partner's cursor still", 0), ("moving all the time", 200):
            relay.bytes_down, began = 0, time.monotonic()
            while (turn := time.monotonic() - began) < seconds:
                mover.move((640 + reach * math.cos(turn), 690))
                time.sleep(0.02)
            row(name, relay.bytes_down // seconds)
