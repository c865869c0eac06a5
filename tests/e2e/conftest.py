import pytest

from programs import Programs, write_pack


@pytest.fixture
def programs(tmp_path):
    running = Programs(tmp_path)
    yield running
    running.stop_all()


@pytest.fixture
def pack(tmp_path):
    """`calm` has time for anything, `brief` is won in seconds, and `doomed` is lost at once."""
    field = {"columns": 9, "startingGold": 300, "cards": ["Miner", "Wall"]}
    return write_pack(
        tmp_path / "pack",
        defenders=[{"name": "Miner", "sprite": "archer", "cost": 100, "recharge": 0, "health": 6,
                    "shooter": {"interval": 0.3, "damage": 2, "speed": 900},
                    "goldProducer": {"interval": 2, "amount": 100}},
                   {"name": "Wall", "sprite": "knight", "cost": 50, "recharge": 0, "health": 40}],
        goblins=[{"name": "Imp", "health": 4, "speed": 200},
                 {"name": "Gale", "health": 1000, "speed": 1000, "attack": 1000}],
        levels={"calm": {**field, "spawns": [{"time": 900, "goblin": "Imp"}]},
                "brief": {**field, "spawns": [{"time": row / 2, "goblin": "Imp", "row": row}
                                              for row in range(5)]},
                "doomed": {**field, "spawns": [{"time": 1.5, "goblin": "Gale"}]}})
