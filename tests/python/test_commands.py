import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from lanekeep import BadRequest, Bot, ConnectionFailed, LanekeepError, Match, Server
from lanekeep.programs import find_program
from scripts import run


def test_every_verb_of_the_pipe_has_a_method(match):
    with pytest.raises(BadRequest) as raised:
        match.request("?")
    verbs = raised.value.message.partition("one of ")[2].split(", ")
    renamed = {"room": "room_info", "set": "set_gold"}
    assert "place" in verbs
    assert [verb for verb in verbs if not hasattr(Match, renamed.get(verb, verb))] == []


def test_a_refusal_is_a_false_value_that_says_why(match):
    accepted, refused = match.place("Wall", 2, 0), match.seats[1].place("Wall", 2, 0)
    assert accepted and accepted.why is None
    assert not refused and refused.why == "cell_taken"
    assert match.seats[1].pitchfork(2, 0).why == "not_yours"
    assert match.pitchfork(2, 0)
    assert match.give(30)
    assert [seat.gold for seat in match.look().seats] == [220, 330]


def test_a_bad_request_raises_and_the_match_goes_on(match):
    with pytest.raises(BadRequest, match='"row" must be a whole number'):
        match.place("Wall", "two", 0)
    with pytest.raises(BadRequest):
        match.place("Wall", object(), 0)
    assert match.place("Wall", 2, 0)


def test_any_sort_of_whole_number_will_do(match):
    class Two:
        def __index__(self):
            return 2

    assert match.place("Wall", Two(), 0)
    assert match.look().defenders[0].row == 2


def test_a_dry_run_answers_and_changes_nothing(match):
    coin = match.spawn(coin=10, row=0, col=0).id
    match.place("Wall", 1, 1)
    before = match.look().hash
    assert match.place("Wall", 2, 0, dry_run=True)
    assert match.place("Wall", 1, 1, dry_run=True).why == "cell_taken"
    assert match.collect(coin, dry_run=True)
    assert match.pitchfork(1, 1, dry_run=True)
    assert match.give(5, dry_run=True)
    assert match.hurry(dry_run=True)
    assert match.pause(dry_run=True)
    assert match.look().hash == before

    assert match.pause()
    assert match.resume(dry_run=True)
    assert match.look().paused_by == 0
    assert match.resume()
    assert all(seat.hurry() for seat in match.seats)
    assert match.look().double_speed


def test_a_lobby_drafts_and_is_configured(pack):
    with Match.offline("calm", pack=pack, lobby=True, difficulty="easy", name="-Zoë") as match:
        assert match.room_info().difficulty == "easy"
        assert match.configure(level="moon").why == "no_such_level"
        assert match.configure(level="brief", difficulty="hard")
        room = match.room_info()
        assert (room.room, room.level, room.difficulty) == (match.room, "brief", "hard")

        before = match.look()
        card = before.me.cards[0].name
        assert match.draft(card, take=False, dry_run=True) and match.ready(dry_run=True)
        assert match.look().hash == before.hash
        assert match.draft(card, take=False) and match.ready()
        state = match.look()
        assert (state.phase, state.me.name) == ("playing", "-Zoë")
        assert state.me.cards == before.me.cards[1:]


def test_chat_and_pings_reach_the_partner(match):
    assert match.chat("Hello") and match.ping(2, 3, remove=True) and match.ping_card("Wall", 1)
    state = match.seats[1].look()
    cell, card = state.happened("ping")
    assert [(chat.seat, chat.text) for chat in state.happened("chat")] == [(0, "Hello")]
    assert (cell.row, cell.col, cell.remove) == (2, 3, True)
    assert (card.card, card.whose, card.row) == ("Wall", 1, None)


def test_a_finished_match_has_a_report_and_can_be_played_again(pack):
    with Match.offline(pack / "levels" / "doomed.json", pack=pack, seed=5) as match:
        assert match.again().why == "not_over"
        assert match.wait(10).phase == "lost"
        room = match.room_info()
        assert (room.seed, room.report["breaches"]) == (5, [{"type": "Gale", "count": 1}])
        assert match.again()
        assert not match.look().over


def test_types_are_found_by_name(match):
    types = match.types()
    assert types.defenders["Wall"]["health"] == 40
    assert types.goblins["Imp"]["speed"] == 100


def test_a_scene_is_staged_saved_and_restored(match):
    assert match.set_gold(7) and match.set_gold(9, seat=1)
    assert match.spawn(defender="Archer", row=2, col=0, owner=1)
    assert match.spawn(defender="Wall", row=2, col=0).why == "cell_taken"
    imp = match.spawn(goblin="Imp", row=2, x=400).id
    assert match.save("scene")
    assert [event.id for event in match.wait(3).happened("died")] == [imp]

    state = match.restore("scene")
    assert [(goblin.id, goblin.x) for goblin in state.goblins] == [(imp, 400)]
    assert (state.me.gold, state.partner.gold, state.defender_at(2, 0).owner) == (7, 9, 1)
    assert match.forget("scene")
    assert match.forget("scene").why == "no_such_save"
    with pytest.raises(LanekeepError, match="no_such_save"):
        match.restore("scene")


def test_a_match_on_a_bad_network_is_recorded(pack, tmp_path):
    replay = tmp_path / "game.lkreplay"
    with Match.offline("brief", pack=pack, seed=1, record=replay, loss=10, delay=100,
                       jitter=10) as match:
        before = match.look().time
        assert match.place("Archer", 4, 0)
        assert match.look().time > before
        assert match.wait(60).phase == "won"
    verified = run(find_program("lanekeep-bot"), "verify", replay, "--pack", pack)
    assert json.loads(verified.stdout)["phase"] == "won"


def test_one_pipe_holds_players_and_spectators(server):
    host = server.connect(level="calm", seats=2, name="Ada")
    guest, watcher = host.join(name="Maja"), host.spectate()
    assert (host.seat, guest.seat, watcher.seat) == (0, 1, None)
    assert [seat.name for seat in watcher.look().seats] == ["Ada", "Maja"]
    assert watcher.place("Wall", 0, 0).why == "only_watching"
    with pytest.raises(ConnectionFailed, match="room_full"):
        host.join()
    assert host.join(level="brief").room != host.room

    assert host.kick(spectators=True)
    with pytest.raises(ConnectionFailed, match="kicked"):
        watcher.wait(5)
    guest.close()
    with pytest.raises(ConnectionFailed, match="left"):
        guest.look()
    assert host.wait_until(lambda state: state.partner.presence != "here").me.presence == "here"


def test_an_invite_is_an_address(server):
    host = server.connect(level="calm")
    with Bot.connect(f"{server.address}/{host.room}", spectate=True) as watcher:
        assert (watcher.room, watcher.seat) == (host.room, None)


def test_threads_that_share_a_pipe_get_their_own_replies(match):
    match.set_gold(1)

    def purses(bot):
        return {(bot.look().me.gold, bot.give(2, dry_run=True).why) for _ in range(300)}

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(purses, match.seats)) == [{(1, "not_enough_gold")}, {(300, None)}]


def test_a_bot_switches_sides_and_then_holds_goblins():
    with Server() as server, server.connect(level="versus-meadow", seats=2, lobby=True) as host:
        guest = host.join(lobby=True)
        assert guest.seat == 1
        assert guest.switch()
        assert guest.seat == 2
        assert guest.look().me.card("Goblin")


def test_an_offline_versus_match_holds_the_warlords_seat_last():
    with Match.offline("versus-meadow") as match:
        assert [bot.seat for bot in match.seats] == [0, 2]
        assert match.seats[1].place("Goblin", 0, 0).why == "truce"
