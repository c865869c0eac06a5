"""Two network namespaces, joined only to each other, stand for two machines on a LAN."""
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from programs import BIN, wait_for
from windows import BLUE, DIALOG, GOLD, GREEN, LOBBY, ORANGE, PAPER, PURSE, Window

ASK = """
import socket
asker = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
asker.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
asker.settimeout(0.5)
for size in [128] * 6 + [127]:
    asker.sendto(b"LNKP?".ljust(size, b"\\0"), ("10.77.0.255", 7778))
    try:
        print(size, len(asker.recv(9999)))
    except TimeoutError:
        print(size, 0)
"""


class Machine:
    def __init__(self, programs, *unshare):
        self.pid = programs.start([*unshare, "--net", "sleep", 300]).pid
        wait_for(lambda: Path(f"/proc/{self.pid}/comm").read_text() == "sleep\n", "a namespace")
        assert os.readlink(f"/proc/{self.pid}/ns/net") != os.readlink("/proc/self/ns/net")
        self.within = ["nsenter", "-t", str(self.pid), "--user", "--net", "--preserve-credentials"]

    def run(self, *command):
        return subprocess.run([*self.within, *map(str, command)], check=True, text=True,
                              input="", stdout=subprocess.PIPE, timeout=60).stdout

    def datagrams_sent(self):
        lines = Path(f"/proc/{self.pid}/net/snmp").read_text().splitlines()
        names, counts = (line.split() for line in lines if line.startswith("Udp:"))
        return int(counts[names.index("OutDatagrams")])


@pytest.fixture
def lan(programs):
    if subprocess.run(["unshare", "--map-root-user", "--net", "true"]).returncode != 0:
        pytest.skip("this system does not allow network namespaces")
    first = Machine(programs, "unshare", "--map-root-user")
    second = Machine(programs, *first.within, "unshare")
    first.run("ip", "link", "add", "lan", "type", "veth", "peer", "lan", "netns", second.pid)
    for number, machine in enumerate((first, second), 1):
        machine.run("ip", "address", "add", f"10.77.0.{number}/24", "dev", "lan")
        for device in "lan", "lo":
            machine.run("ip", "link", "set", device, "up")
    return first, second


def test_a_host_is_found_on_the_lan_once_the_list_is_opened(programs, lan):
    robin = Window(programs, "Robin", within=lan[0].within)
    maja = Window(programs, "Maja", within=lan[1].within)
    for window, button in (robin, (676, 476)), (maja, (676, 560)):
        window.wait_to_show(GREEN, (560, 380), "the title")
        window.click(button)
    robin.wait_to_show(BLUE, LOBBY, "hosting")
    maja.wait_to_show(PAPER, (100, 540), "the join screen")
    assert lan[1].datagrams_sent() == 0

    maja.click((888, 198))
    wait_for(lambda: lan[1].datagrams_sent() >= 2, "two queries")
    assert not maja.shows(GOLD, (1078, 260)), "The room is not listed yet."
    robin.click((1004, 568))
    maja.wait_to_show(GOLD, (1078, 260), "the LAN list")
    maja.click((1128, 260))
    maja.move((900, 500))
    maja.wait_to_show(GREEN, (1098, 260), "the listed rooms")
    maja.click((1138, 260))
    maja.wait_to_show(BLUE, LOBBY, "the lobby over the LAN")
    assert "servers" not in json.loads((programs.folder / "Maja/profile.json").read_text())


def test_a_solo_match_stays_on_loopback_until_it_is_opened(programs, lan):
    robin = Window(programs, "Robin", "--level", "meadow-1", within=lan[0].within)
    robin.wait_to_show(BLUE, PURSE, "playing alone")
    assert "127.0.0.1:" in lan[0].run("ss", "-Huln")
    robin.key("p")
    robin.wait_to_show(ORANGE, (510, 380), "the pause menu")
    robin.click_in_dialog((640, 380))
    robin.wait_to_show(GOLD, (718, 316), "the invite")
    robin.click((774, 318))
    invite = wait_for(robin.clipboard, "the invite")
    assert invite.startswith("lanekeep://10.77.0.1:7777/")

    robin.restart()
    robin.wait_to_show(GOLD, (850, 385), "the offer to continue")
    robin.click((925, 385))
    robin.wait_to_show(GOLD, (718, 316), "the same invite")
    maja = Window(programs, "Maja", "--join", invite, within=lan[1].within)
    maja.wait_to_show(PAPER, DIALOG, "dropping in")
    maja.key("p")
    maja.wait_to_show(ORANGE, PURSE, "playing together")
    stray = subprocess.run([*lan[1].within, BIN / "lanekeep-bot", "pipe", "--connect", "10.77.0.1",
                            "--level", "meadow-1"], capture_output=True, input="", text=True)
    assert json.loads(stray.stdout)["why"] == "needs_room_code"


def test_a_dedicated_server_never_replies_with_more_than_it_was_sent(programs, lan, tmp_path):
    programs.start([*lan[0].within, BIN / "lanekeep-server", "--lan", "\U0001F3F0" * 99],
                   env={**os.environ, "XDG_DATA_HOME": str(tmp_path)})
    wait_for(lambda: ":7778" in lan[0].run("ss", "-Huln"), "the server")
    *_, full, short = lan[1].run(sys.executable, "-c", ASK).splitlines()
    assert (full, short) == ("128 119", "127 0")
    outcome = lan[1].run(BIN / "lanekeep-bot", "pipe", "--connect", "10.77.0.1",
                         "--level", "meadow-1")
    assert json.loads(outcome)["ok"]
