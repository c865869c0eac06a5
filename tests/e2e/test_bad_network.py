import json
import time
from concurrent.futures import ThreadPoolExecutor

from relay import Relay


def test_real_programs_finish_a_match_through_a_storm(programs, pack, capfd):
    """Walls cost 50 and never recharge, so a purse tells how often its commands were applied."""
    walls = 6
    level = {"columns": 9, "startingGold": 1000, "cards": ["Wall"],
             "placed": [{"defender": "Miner", "row": 4, "col": col} for col in range(9)],
             "spawns": [{"time": second / 4, "goblin": "Imp", "row": 4} for second in range(100)]}
    (pack / "levels/storm.json").write_text(json.dumps(level))
    server = programs.server("--pack", pack)
    with Relay(server.port) as relay:
        first = programs.bot("pipe", "--connect", relay.address, "--level", "storm", "--seats", 2)
        second = programs.bot("pipe", "--connect", relay.address, "--room", first.hello["room"])
        relay.loss, relay.delay, relay.jitter, relay.duplicates = 0.3, 0.22, 0.06, 0.1

        def play(bot):
            placed = 0
            for col in range(walls):
                reply = bot.do("place", card="Wall", row=bot.hello["seat"], col=col)
                assert reply["ok"] or reply["why"] == "not_playing"
                placed += reply["ok"]
                bot.do("wait", seconds=0.5)
            return placed, bot.do("wait", seconds=3600)

        with ThreadPoolExecutor() as pool:
            games = [pool.submit(play, bot) for bot in (first, second)]
            time.sleep(1)
            relay.change_address()
            for direction in "cut_up", "cut_down":
                time.sleep(4)
                setattr(relay, direction, True)
                time.sleep(3.5)
                setattr(relay, direction, False)
            (placed, end), (other_placed, other_end) = (game.result() for game in games)

    assert end["hash"] == other_end["hash"] and end["phase"] == "won"
    assert placed + other_placed > 0
    assert [seat["gold"] for seat in end["seats"]] == [1000 - 50 * placed, 1000 - 50 * other_placed]
    assert "out of step" not in capfd.readouterr().err
    assert relay.largest <= 1200
