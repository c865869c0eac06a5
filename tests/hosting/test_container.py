"""The real image, as PID 1 on a read-only root, with no Docker engine."""
import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

from programs import CHECKOUT, wait_for, write_pack


def output_of(*command):
    return subprocess.check_output(command, text=True).strip()


@pytest.fixture
def image():
    return json.loads(output_of("buildah", "inspect", "--type", "image", "lanekeep-server"))


@pytest.fixture
def root(tmp_path):
    container = output_of("buildah", "from", "--pull-never", "lanekeep-server")
    files = Path(output_of("buildah", "mount", container))
    root = tmp_path / "root"
    root.mkdir()
    # A new named volume is a copy of the image's folder.
    output_of("cp", "-a", files / "data", tmp_path / "volume")
    output_of("mount", "--bind", "-o", "ro", files, root)
    output_of("mount", "--bind", tmp_path / "volume", root / "data")
    yield root
    output_of("umount", "--recursive", "--lazy", root)
    output_of("buildah", "rm", container)


def test_it_is_small_and_has_no_shell_and_no_sdl(image, root):
    config = image["Docker"]["config"]
    assert config["User"] == "10001:10001" and list(config["ExposedPorts"]) == ["7777/udp"]
    assert list(config["Volumes"]) == ["/data"]
    files = [file for file in root.rglob("*") if file.is_file()]
    size = sum(file.stat().st_size for file in files)
    print(f"{size / 1e6:.1f} MB")
    assert size < 25e6 and not any("SDL" in file.name for file in files)
    assert {file.name for file in files if file.parent.name.endswith("bin")} == {
        "lanekeep-server", "lanekeep-bot"}


@pytest.mark.parametrize("uid", [10001, 4242])
def test_two_bots_win_a_match_across_a_stop(programs, image, root, uid):
    config = image["Docker"]["config"]
    inside = ["chroot", f"--userspec={uid}:{uid}", root]
    env = {**os.environ, **dict(line.split("=") for line in config["Env"] if "LANEKEEP" in line)}
    pack = write_pack(root / "data/pack", levels={"brief": {
        "columns": 3, "startingGold": 900, "spawns": [{"time": 2, "goblin": "Runt"}]}})
    output_of("chmod", "-R", "a+rX", pack)

    def is_healthy():
        return subprocess.run([*inside, *config["Healthcheck"]["Test"][1:]], env=env,
                              capture_output=True).returncode == 0

    def start():
        parent = programs.start(["unshare", "--pid", "--fork", "--kill-child", *inside,
                                 *config["Entrypoint"], "--pack", "/data/pack"], env=env)
        wait_for(is_healthy, "health")
        return parent

    def stop(parent):
        pid = int(output_of("pgrep", "-P", str(parent.pid)))
        assert f"NSpid:\t{pid}\t1\n" in Path(f"/proc/{pid}/status").read_text()
        os.kill(pid, signal.SIGTERM)
        assert parent.wait(timeout=10) == 0 and not is_healthy()

    def bot(*where):
        return programs.start([*inside, "/usr/bin/lanekeep-bot", "play", "--json", "--connect",
                               "127.0.0.1:7777", *where], stdout=subprocess.PIPE)

    def listing():
        return subprocess.check_output([*inside, *config["Entrypoint"], "admin", "list"],
                                       env=env, text=True)

    server = start()
    first = bot("--level", "brief", "--seats", 2)
    second = bot("--room", wait_for(lambda: listing().splitlines()[1:], "a room")[0].split()[0])
    wait_for(lambda: "playing" in listing(), "play")
    stop(server)
    server = start()
    for player in first, second:
        assert json.loads(player.communicate(timeout=60)[0].splitlines()[-1])["phase"] == "won"
    stop(server)


def test_compose_publishes_the_udp_port():
    service = json.loads(output_of("docker-compose", "-f", CHECKOUT / "docker/compose.yaml",
                                   "config", "--format", "json"))["services"]["server"]
    assert [(port["published"], port["protocol"]) for port in service["ports"]] == [("7777", "udp")]
