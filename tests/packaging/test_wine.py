"""The Windows archive under Wine, beside the Linux programs."""
import os
import re
import subprocess
import zipfile

import pytest

from programs import BUILD, Bot, run, wait_for
from windows import BLUE, LOBBY, ORANGE, PURSE, READY, Window, badge, card, cell

WINDOW_UNDER_WINE = "env", "-u", "SDL_VIDEODRIVER", "wine"


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """Unpacked under a name that no legacy code page could spell."""
    folder = tmp_path_factory.mktemp("windows") / "Мои игры é"
    zipfile.ZipFile(next((BUILD / "packages").glob("*.zip"))).extractall(folder)
    with pytest.MonkeyPatch.context() as patch:
        for name, value in {"WINEPREFIX": folder.parent / "prefix", "WINEDEBUG": "-all",
                            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
                            "LC_ALL": "C.UTF-8"}.items():
            patch.setenv(name, str(value))
        subprocess.run("wineboot --init && wineserver --wait", shell=True, check=True, timeout=300)
        yield next(folder.iterdir())


@pytest.fixture(autouse=True)
def fresh_wine(game):
    """Its desktop belongs to the display of the first window."""
    yield
    subprocess.run("wineserver --kill; wineserver --wait", shell=True)


def wine(program, *arguments):
    return subprocess.run(["wine", program, *map(str, arguments)], capture_output=True, text=True,
                          timeout=120)


def test_the_window_joins_a_linux_server_and_plays_beside_a_linux_window(programs, game):
    server = programs.server()
    robin = Window(programs, "Robin", "--join", server.address, "--level", "meadow-1")
    zoe = Window(programs, "Zoë", "--join", robin.invite(), size=(1280, 720),
                 program=[*WINDOW_UNDER_WINE, game / "lanekeep.exe"])
    for window, ready in zip((robin, zoe), READY):
        window.wait_to_show(BLUE, LOBBY, "the lobby with Wine")
        window.click(ready)
    zoe.wait_to_show(ORANGE, PURSE, "the match under Wine")
    zoe.click(card(0))
    zoe.click(cell(2, 1))
    for window in robin, zoe:
        window.wait_to_show(ORANGE, badge(2, 1), "a defender placed under Wine")
    wait_for(lambda: list((programs.folder / "Zoë/replays").glob("*.lkreplay")), "a replay")


def test_the_window_hosts_a_match_of_its_own(programs, game):
    zoe = Window(programs, "Zoë", "--level", "meadow-1", size=(1280, 720),
                 program=[*WINDOW_UNDER_WINE, game / "lanekeep.exe"])
    zoe.wait_to_show(BLUE, PURSE, "a solo match under Wine")


@pytest.mark.parametrize("level", ["meadow-3", "woods-5", "moat-10", "versus-meadow"])
def test_a_seed_gives_the_same_states_on_both(programs, game, level):
    match = "pipe", "--offline", "--level", level, "--seats", 2, "--seed", 7
    windows = Bot(programs.start(["wine", game / "lanekeep-bot.exe", *match],
                                 stdin=subprocess.PIPE, stdout=subprocess.PIPE))
    linux = programs.bot(*match)
    for turn in range(20):
        for bot in windows, linux:
            bot.do("place", card="Archer", row=turn % 5, col=turn // 5, seat=turn % 2)
        assert windows.do("wait", seconds=9)["hash"] == linux.do("wait", seconds=9)["hash"]


def test_a_match_recorded_on_windows_verifies_on_linux(game):
    file = game / "match é.lkreplay"
    played = wine(game / "lanekeep-bot.exe", "play", "--offline", "--level", "peaks-10",
                  "--seats", 2, "--record", file)
    assert played.returncode == 0, played.stderr
    assert run("lanekeep-bot", "verify", file).returncode == 0


def test_the_server_hosts_a_linux_bot_and_takes_admin_commands(programs, game):
    state = "--state", programs.folder / "state é"
    log = programs.folder / "log"
    server = programs.start(["wine", game / "lanekeep-server.exe", "--bind", "127.0.0.1", "--port",
                             0, "--until-eof", *state], stdin=subprocess.PIPE, stderr=log.open("w"))
    address = wait_for(lambda: re.search(r"(127.0.0.1:\d+)/udp", log.read_text()), "it")[1]
    bot = programs.bot("pipe", "--connect", address, "--level", "meadow-1")
    assert bot.do("place", card="Chest", row=0, col=0)["ok"]
    assert bot.hello["room"] in wine(game / "lanekeep-server.exe", "admin", "list", *state).stdout

    door = state[1] / "admin.door"
    door.write_text(door.read_text().split()[0] + " " + os.urandom(32).hex())
    assert wine(game / "lanekeep-server.exe", "admin", "list", *state).returncode == 1
    server.stdin.close()
    assert server.wait(30) == 0
