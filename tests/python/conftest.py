import json

import pytest

from lanekeep import Match


@pytest.fixture(scope="session")
def pack(tmp_path_factory):
    """`calm` has time for anything, `brief` is won in seconds, and `doomed` is lost at once."""
    field = {"columns": 9, "startingGold": 300, "cards": ["Archer", "Chest", "Wall"]}
    files = {
        "defenders": [
            {"name": "Archer", "sprite": "archer", "cost": 100, "recharge": 5, "health": 6,
             "shooter": {"interval": 0.2, "damage": 2, "speed": 2000}},
            {"name": "Chest", "sprite": "chest", "cost": 50, "recharge": 0, "health": 6,
             "goldProducer": {"interval": 1, "amount": 25}},
            {"name": "Wall", "sprite": "knight", "cost": 50, "recharge": 0, "health": 40}],
        "goblins": [{"name": "Imp", "health": 4, "speed": 100},
                    {"name": "Gale", "health": 1000, "speed": 4000, "attack": 1000}],
        "levels/calm": {**field, "spawns": [{"time": 900, "goblin": "Imp"}]},
        "levels/brief": {**field, "spawns": [{"time": 0.05, "goblin": "Imp", "row": 4}]},
        "levels/doomed": {**field, "spawns": [{"time": 0.05, "goblin": "Gale"}]}}
    folder = tmp_path_factory.mktemp("pack")
    (folder / "levels").mkdir()
    for name, content in files.items():
        (folder / f"{name}.json").write_text(json.dumps(content))
    return folder


@pytest.fixture
def match(pack):
    with Match.offline("calm", seats=2, seed=1, pack=pack) as calm:
        yield calm


@pytest.fixture
def server(start_lanekeep_server, pack):
    return start_lanekeep_server(pack=pack)
