"""A real server that is killed, stopped or out of disk while bots play. KILLS sets how often."""
import os
import random
import resource
import shutil
import threading
import time

from programs import get, metrics_of, run, wait_for, write_pack
from windows import BLUE, GOLD, PURSE, Window, badge, card, cell

GOLD_EACH = 1_000_000
CONTINUE = (850, 386)


def rich_pack(programs):
    return write_pack(programs.folder / "rich", levels={"rich": {
        "startingGold": GOLD_EACH, "spawns": [{"time": 9000, "goblin": "Goblin"}]}})


def pair_on(programs, server):
    first = programs.bot("pipe", "--connect", server.address, "--level", "rich", "--seats", 2)
    return first, programs.bot("pipe", "--connect", server.address, "--room", first.hello["room"])


def gold_of(bot):
    return [seat["gold"] for seat in bot.do("wait", seconds=0.1, patience=20)["seats"]]


def test_kills_lose_no_accepted_command_and_apply_none_twice(programs):
    pack = rich_pack(programs)
    server = programs.server("--pack", pack)
    pairs = [pair_on(programs, server) for _ in range(3)]
    accepted = [0] * len(pairs)
    done = threading.Event()

    def give(index):
        while not done.wait(0.02):
            accepted[index] += pairs[index][0].do("give", amount=1)["ok"]

    givers = [threading.Thread(target=give, args=[index], daemon=True) for index in range(3)]
    for giver in givers:
        giver.start()
    moments = random.Random(1)
    for _ in range(int(os.environ.get("KILLS", 3))):
        before = list(accepted)
        wait_for(lambda: all(map(int.__gt__, accepted, (count + 1 for count in before))), "play")
        time.sleep(moments.uniform(0, 0.4))
        server.kill()
        server.wait()
        server = programs.server("--pack", pack, port=server.port)
    done.set()
    for giver, (first, second) in zip(givers, pairs):
        giver.join()
    for count, (_, second) in zip(accepted, pairs):
        assert gold_of(second) == [GOLD_EACH - count, GOLD_EACH + count]
    print("accepted", accepted)


def test_a_stop_is_announced_and_a_backup_brings_the_match_back_without_its_pack(programs):
    pack = rich_pack(programs)
    server = programs.server("--pack", pack)
    first, second = pair_on(programs, server)
    assert first.do("give", amount=5)["ok"]
    copy = programs.folder / "elsewhere"
    copy.mkdir()
    assert run("lanekeep-server", "admin", "backup", copy / "lanekeep.db",
               "--state", server.state).returncode == 0
    shutil.copy(server.state / "server.key", copy)
    server.terminate()
    assert server.wait(timeout=10) == 0
    shutil.rmtree(pack)
    programs.server(port=server.port, state="elsewhere")
    state = second.do("wait", seconds=0.1, patience=20)
    assert state["seats"][1]["gold"] == GOLD_EACH + 5
    assert any("is saved" in event.get("text", "") for event in state["events"])


def test_on_a_full_disk_play_goes_on_and_nothing_is_lost_once_there_is_room(programs):
    pack = rich_pack(programs)
    server = programs.server("--pack", pack, "--http", "127.0.0.1:0")
    first, _ = pair_on(programs, server)
    unlimited = resource.RLIM_INFINITY
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (8192, unlimited))
    assert first.do("give", amount=7)["ok"]
    assert gold_of(first)[1] == GOLD_EACH + 7
    assert "saving has stopped" in server.log.read_text()
    assert get(server.url + "/healthz") == (200, "ticking, but saving has stopped\n")
    assert get(server.url + "/readyz")[0] == 503
    assert metrics_of(server)["lanekeep_saving"] == 0

    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    wait_for(lambda: "saving works again" in server.log.read_text(), "saving")
    server.kill()
    server.wait()
    programs.server("--pack", pack, port=server.port)
    assert gold_of(first)[1] == GOLD_EACH + 7


def test_a_player_quits_mid_level_and_continues_later(programs, pack):
    window = Window(programs, "Robin", "--pack", pack, "--level", "calm")
    window.wait_to_show(BLUE, PURSE, "the match")
    window.click(card(1))
    window.click(cell(1, 2))
    wait_for(lambda: list(programs.folder.glob("Robin/unfinished/*/seat.json")), "the note")
    window.wait_to_show(BLUE, badge(1, 2), "a defender")
    window.process.terminate()
    assert window.process.wait(timeout=10) == 0

    window.restart()
    window.wait_to_show(GOLD, CONTINUE, "an unfinished match")
    window.click(CONTINUE)
    window.wait_to_show(BLUE, badge(1, 2), "the defender again")
