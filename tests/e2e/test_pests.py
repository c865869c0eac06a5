"""An honest match beside clients that misbehave. PEST_SECONDS sets for how long."""
import json
import os
import random
import signal
import socket
import struct
import subprocess
import threading
import zlib
from pathlib import Path

from programs import BIN, BUILD, metrics_of

SECONDS = int(os.environ.get("PEST_SECONDS", 4))


def enet_connect(number):
    """The first datagram of ENet's handshake."""
    header = struct.pack(">HH", 0x8fff, 0)
    command = struct.pack(">BBHHBB10I", 0x82, 0xff, 1, 0, 0xff, 0xff,
                          1200, 65536, 3, 0, 0, 5000, 2, 2, number, 0)
    return header + struct.pack(">I", zlib.crc32(header + bytes(4) + command)) + command


def resident_kib(process):
    return int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * 4


def test_garbage_stalls_floods_and_deaf_clients_leave_an_honest_match_alone(programs):
    server = programs.server("--http", "127.0.0.1:0")
    joining = "pipe", "--connect", server.address, "--level", "meadow-2"
    honest = programs.bot(*joining)
    deaf = [programs.bot(*joining) for _ in range(2)]
    before = resident_kib(server)

    for bot in deaf:
        bot.process.send_signal(signal.SIGSTOP)
    flood = programs.folder / "flood"
    flood.write_text((json.dumps({"do": "collect", "id": 999}) + "\n") * 5000 * SECONDS)
    with flood.open() as lines:
        programs.start([BIN / "lanekeep-bot", *joining], stdin=lines, stdout=subprocess.DEVNULL)
    pest = socket.socket(type=socket.SOCK_DGRAM)
    pest.bind(("127.0.0.2", 0))
    pest.connect(("127.0.0.1", server.port))
    pest.settimeout(5)
    done = threading.Event()

    def pester():
        dice = random.Random(1)
        while not done.wait(0.002):
            for _ in range(5):
                pest.send(dice.randbytes(dice.randrange(1400)))
                pest.send(enet_connect(dice.getrandbits(32)))

    threading.Thread(target=pester, daemon=True).start()
    state = honest.do("wait", seconds=SECONDS, patience=10)
    done.set()

    assert pest.recv(1400), "The server took the handshakes for real ones."
    assert state["ok"] and state["phase"] == "playing"
    figures = metrics_of(server)
    assert figures["lanekeep_connections"] <= 2
    assert figures['lanekeep_disconnects_total{reason="timed_out"}'] == len(deaf)
    assert figures["lanekeep_rooms_failed_total"] == 0
    print(before, "KiB before, and", resident_kib(server), "after", figures)
    if BUILD.name != "sanitize":  # AddressSanitizer holds on to what is freed.
        assert resident_kib(server) - before < 8192
