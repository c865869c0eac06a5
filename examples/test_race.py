# mypy: allow-untyped-defs, allow-untyped-calls
"""Two players go for one thing at the same moment, on a real server.

Run it with `pytest`. Unless the module is installed, add `-p lanekeep.pytest_plugin`.
"""
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest


@pytest.fixture
def players(lanekeep_server):
    """Each has a pipe of its own, so that neither has to wait for the other."""
    host = lanekeep_server.connect(level="meadow-1", seats=2, seed=1)
    both = host, lanekeep_server.connect(room=host.room)
    for player in both:
        assert not player.wait_until(lambda state: state.phase == "playing").over
    return both


def race(players, move):
    start = Barrier(len(players), timeout=10)

    def run(player):
        start.wait()
        return move(player)

    with ThreadPoolExecutor(len(players)) as threads:
        return list(threads.map(run, players))


def purses(player):
    return [seat.gold for seat in player.look().seats]


def test_one_player_gets_the_cell_and_only_that_one_pays(players):
    expected = purses(players[0])

    results = race(players, lambda player: player.place("Archer", row=2, col=0))

    assert {result.why for result in results} == {None, "cell_taken"}
    winner = players[0] if results[0] else players[1]
    expected[winner.seat] -= winner.look().me.card("Archer").cost
    for player in players:
        assert [defender.owner for defender in player.look().defenders] == [winner.seat]
        assert purses(player) == expected


def test_one_player_gets_the_coin_and_it_pays_both_once(players):
    for player in players:
        coin = player.wait_until(lambda state: state.coins).coins[0]
    expected = [gold + coin.value for gold in purses(players[0])]

    results = race(players, lambda player: player.collect(coin.id))

    assert {result.why for result in results} == {None, "no_such_coin"}
    for player in players:
        assert purses(player) == expected
