import threading
import time

import pytest

from lanekeep import Collect, Give, Match, Pitchfork, Place, TimedOut


def never(state):
    return False


def test_wait_until_stops_on_the_first_tick_that_will_do(match):
    assert match.wait_until(lambda state: True).tick == 0
    assert match.wait_until(lambda state: state.time >= 1.25).tick == 25


def test_wait_until_keeps_the_events_of_the_states_that_it_skips(match):
    match.place("Chest", 0, 0)
    match.save()
    match.restore()
    at_once = match.wait(20).events
    match.restore()
    assert match.wait_until(lambda state: state.time >= 20).events == at_once
    assert len(at_once) > 20


def test_wait_until_gives_up_in_game_time_with_all_that_it_saw(match):
    match.chat("Hello")
    with pytest.raises(TimedOut, match="2.5 s of game time") as raised:
        match.wait_until(never, seconds=2.5, every=1)
    assert raised.value.state.time == 2.5
    assert raised.value.state.happened("chat")


def test_wait_until_ends_with_the_match(pack):
    with Match.offline("doomed", pack=pack) as match:
        assert match.wait_until(never).phase == "lost"


@pytest.mark.parametrize("phase", ["lobby", "paused"])
@pytest.mark.parametrize("online", [False, True])
def test_wait_until_gives_up_in_real_time_while_nothing_moves(request, pack, online, phase):
    options = {"level": "calm", "lobby": phase == "lobby"}
    with (request.getfixturevalue("server").connect(**options) if online
          else Match.offline(pack=pack, **options)) as bot:
        bot.pause()
        began = time.monotonic()
        with pytest.raises(TimedOut, match="real time") as raised:
            bot.wait_until(never, timeout=0.1)
        assert raised.value.state.phase == phase
        assert 0.1 <= time.monotonic() - began < 5


def test_wait_until_lets_another_thread_of_its_pipe_end_the_lobby(server):
    host = server.connect(level="calm", seats=2)
    guest = host.join(lobby=True)
    later = threading.Timer(0.1, guest.ready)
    later.start()
    state = host.wait_until(lambda state: state.phase == "playing")
    later.join()
    assert state.happened("phase")[-1].phase == "playing"


def test_an_online_wait_runs_out_of_patience(server):
    host = server.connect(level="calm", seats=2)
    with pytest.raises(TimedOut) as raised:
        host.wait(1, patience=0.05)
    assert raised.value.why == "no_play"
    assert host.look().phase == "lobby"


def test_a_long_online_wait_is_not_taken_for_a_hang(server):
    assert server.connect(level="calm", timeout=1, patience=0).wait(1.3).time >= 1.3


def test_step_tries_each_action_and_then_waits(match):
    coin = match.spawn(coin=10, row=0, col=0).id
    state, results = match.step([Place("Wall", 1, 1, seat=1), Pitchfork(1, 1), Collect(coin),
                                 Give(5)], seconds=0.5)
    assert [result.why for result in results] == [None, "not_yours", None, None]
    assert (state.time, state.me.gold, state.partner.gold) == (0.5, 305, 265)


def test_a_seed_and_the_actions_fix_an_episode():
    def episode(match, seed):
        states = [match.reset(seed)]
        while not states[-1].over:
            actions = [Collect(coin.id) for coin in states[-1].coins]
            states.append(match.step([*actions, Place("Archer", len(states) % 5, 0)], 2).state)
        return states[1:]

    with Match.offline("meadow-2") as one, Match.offline("meadow-2") as another:
        first = episode(one, 7)
        assert episode(one, 8) != first
        assert episode(one, 7) == first
        assert episode(one, None) == first
        assert episode(another, 7) == first
