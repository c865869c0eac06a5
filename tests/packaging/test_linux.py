"""Each Linux package alone in a minimal Debian with no checkout, used by an ordinary user."""
import json
import shutil
import subprocess

import pytest

from programs import BUILD, CHECKOUT

USER = "setpriv --reuid 1000 --regid 1000 --init-groups --reset-env"
# Not chroot, inside which the LAN tests could make no namespaces.
ENTER = """
    mount --bind "$0" "$0"; cd "$0"; mount -t proc proc proc; mount --rbind /dev dev
    pivot_root . mnt; umount -l /mnt; cd /
"""
MATCH = """
    lanekeep-server --bind 127.0.0.1 2>server.log &
    until grep -q listening server.log; do sleep 0.1; done
    lanekeep-server health
    lanekeep-bot swarm --connect 127.0.0.1:7777 --level meadow-1 --matches 1 --seconds 3
    kill $! && wait $!
    lanekeep-bot play --offline --level meadow-2 --seed 1 --record match.lkreplay --json
"""
# The window records what it plays, so a replay that grows is a match that runs.
WINDOW = """
    SDL_AUDIODRIVER=dummy xvfb-run -a timeout 8 lanekeep --level meadow-1 || [ $? = 124 ]
    lanekeep .local/share/lanekeep/profile/replays/*.lkreplay --png played.png --at 3
"""


@pytest.fixture(scope="module")
def base():
    archive = BUILD / "base.tar"
    if not archive.exists():
        subprocess.run(["mmdebstrap", "--quiet", "--variant=minbase", "bookworm", archive],
                       check=True)
    return archive


@pytest.fixture
def debian(base, tmp_path):
    root = tmp_path / "root"
    (root / "packages").mkdir(parents=True)
    subprocess.run(["tar", "-xf", base, "-C", root], check=True)
    for package in (BUILD / "packages").glob("lanekeep*"):
        shutil.copy(package, root / "packages")
    for file in "/etc/resolv.conf", "/etc/hosts":
        shutil.copy(file, root / "etc")

    def shell(script, as_user=False, downloads=False):
        """Unless it must download, the user has only a loopback network of their own."""
        inside = f"{USER} bash -ec 'cd; eval \"$0\"' \"$1\"" if as_user else 'bash -ec "$1"'
        alone = as_user and not downloads
        return subprocess.run(
            ["unshare", "--mount", "--pid", "--fork", *(["--net"] if alone else []), "sh", "-ec",
             ("ip link set lo up;" if alone else "") + ENTER + inside, root, script],
            stdout=subprocess.PIPE, text=True, check=True, timeout=2400).stdout

    shell("useradd -m -u 1000 player; apt-get update -qq")
    shell.install = lambda what: shell(
        f"DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends {what}")
    shell.root = root
    yield shell
    shutil.rmtree(root)


def phase_in(output):
    return json.loads(output.splitlines()[-1])["phase"]


def test_the_server_deb_plays_without_sdl(debian):
    debian.install("/packages/lanekeep-server_*.deb")
    assert "sdl" not in debian("dpkg-query -W")
    assert phase_in(debian(MATCH, as_user=True)) == "won"
    assert (debian.root / "usr/share/man/man6/lanekeep-bot.6.gz").exists()


def test_the_game_deb_plays_opens_links_and_replays_and_lives_beside_the_other(debian):
    debian.install("/packages/lanekeep_*.deb xvfb xauth desktop-file-utils shared-mime-info")
    debian(WINDOW, as_user=True)
    debian("desktop-file-validate /usr/share/applications/lanekeep*.desktop")
    handlers = (debian.root / "usr/share/applications/mimeinfo.cache").read_text()
    assert "x-scheme-handler/lanekeep=lanekeep-invite.desktop" in handlers
    assert "application/x-lanekeep-replay=lanekeep.desktop" in handlers
    assert "*.lkreplay" in (debian.root / "usr/share/mime/globs2").read_text()
    licences = {file.stem for file in (debian.root / "usr/share/doc/lanekeep/licences").iterdir()}
    assert licences >= {"fonts-lato", "fonts-cherrybomb", "musescore-general-soundfont-small"}
    debian.install("/packages/lanekeep-server_*.deb")


def test_the_archive_plays_from_anywhere_and_its_window_needs_only_sdl(debian):
    debian("mkdir 'my games'; tar -xf /packages/*.tar.gz -C 'my games' --strip-components 1", True)
    on_path = 'PATH="$HOME/my games/bin:$PATH"\n'
    assert phase_in(debian(on_path + MATCH, as_user=True)) == "won"
    debian.install("libsdl2-image-2.0-0 libsdl2-ttf-2.0-0 libsdl2-mixer-2.0-0 xvfb xauth")
    debian(on_path + WINDOW, as_user=True)


def test_the_readmes_two_commands_work_from_a_fresh_clone(debian):
    debian.install("git sudo")
    subprocess.run(["git", "clone", "-q", "--bare", CHECKOUT, debian.root / "srv/lanekeep.git"],
                   check=True)
    debian("chown -R player /srv/lanekeep.git; echo 'player ALL=NOPASSWD: ALL' >/etc/sudoers.d/p")
    debian("git clone -q file:///srv/lanekeep.git", as_user=True)
    for command in "./run", "./run test":
        debian(f"cd lanekeep; time {command} >&2", as_user=True, downloads=True)
    assert (debian.root / "home/player/lanekeep/build/demo.png").exists()
