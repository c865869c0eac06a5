import dataclasses
import re

import pytest

from lanekeep import BadRequest, Entity, Event, Match, State
from lanekeep.state import EVENT_NAMES, read_state
from scripts import CHECKOUT


def test_the_state_has_a_view_of_each_kind(match):
    match.place("Archer", 2, 0)
    match.spawn(goblin="Imp", row=2, x=700)
    match.spawn(coin=40, row=0, col=4)
    state = match.wait_until(lambda state: state.projectiles)

    (archer,), (imp,), (coin,) = state.defenders, state.goblins, state.coins
    assert (archer.type, archer.row, archer.col, archer.health) == ("Archer", 2, 0, 6)
    assert (imp.type, imp.row, imp.health, imp.armour, imp.speed) == ("Imp", 2, 4, 0, 100)
    assert coin.value == 40
    assert state.defender_at(2, 0) is archer and state.defender_at(2, 1) is None
    assert [shot.source for shot in state.happened("fired")] == [archer.id]
    assert (state.rows, state.columns, state.castle, state.over) == (5, 9, 1, False)


def test_each_bot_sees_its_own_seat(match):
    match.place("Archer", 2, 0)
    first, second = (seat.look() for seat in match.seats)
    assert first.me == second.partner != second.me
    assert first.me.card("archer").ready_in == 5
    assert not first.me.can_play("Archer") and second.me.can_play("Archer")
    match.set_gold(49)
    assert not match.look().me.can_play("Wall")
    with pytest.raises(KeyError):
        first.me.card("Dragon")


def test_a_seat_that_is_not_there_is_named(pack):
    with Match.offline("calm", pack=pack) as match:
        with pytest.raises(BadRequest, match="no_partner"):
            match.look().partner
        with pytest.raises(BadRequest, match="only_watching"):
            match.spectate().look().me


def test_the_computer_takes_over_from_a_warlord_who_leaves(match):
    with Match.offline("versus-meadow", seed=1) as duel:
        state = duel.wait(60)
        assert not state.goblins
        with pytest.raises(BadRequest, match="no_partner"):
            state.partner
        assert duel.warlord.leave()
        goblin = duel.wait_until(lambda state: state.goblins).goblins[0]
        assert goblin.col > state.columns - 1
    with pytest.raises(BadRequest, match="versus"):
        match.warlord


def test_only_the_events_of_the_manual_can_be_asked_for(match):
    table = (CHECKOUT / "docs" / "bots.md").read_text().split("| `event` |")[1].split("##")[0]
    names = re.findall(r"`(\w+)`", "".join(re.findall(r"^\|[^|]*", table, re.MULTILINE)))
    assert set(names) == set(EVENT_NAMES)
    assert match.look().happened("breached") == []
    with pytest.raises(BadRequest, match="'breach' is not"):
        match.look().happened("breach")


def test_a_card_is_not_taken_for_its_name(match):
    with pytest.raises(BadRequest, match="cannot send this Card"):
        match.place(match.look().me.cards[0], 0, 0)


def unread(value):
    keys = {re.sub("([A-Z])", r"_\1", key).lower() for key in value.raw} - {"ok"}
    return keys - {field.name for field in dataclasses.fields(value)}


@pytest.mark.parametrize("level", ["meadow-4", "meadow-5", "meadow-7", "meadow-8",
                                   "endless-meadow", "versus-meadow"])
def test_every_kind_of_level_is_read_whole(level):
    with Match.offline(level, seats=2, seed=1) as match:
        match.call()
        for _ in range(8):
            state = match.wait(10)
            for value in match.room_info(), state, *state.seats, *state.entities, *state.events:
                assert unread(value) == set(), value


def test_the_next_wave_is_what_then_comes():
    with Match.offline("meadow-4", seed=1) as match:
        announced = match.wait(1).next_wave
        assert match.wait(announced.due_in - 0.5).wave == 0
        state = match.wait_until(lambda state: state.goblins)
        assert state.wave == 1
        assert state.goblins[0].type in [coming.type for coming in announced.coming]


def test_every_key_that_the_pipe_writes_has_a_field(match):
    match.place("Archer", 2, 0)
    match.spawn(goblin="Imp", row=2)
    match.spawn(coin=5, row=0, col=0)
    match.ping(1, 1)
    state = match.wait_until(lambda state: state.happened("hit") and state.projectiles)
    for value in state, state.me, *state.me.cards, *state.entities, *state.events:
        assert unread(value) == set(), value


def test_what_a_later_version_adds_is_kept_in_raw(match):
    raw = match.request("look")
    raw["weather"] = "rain"
    raw["seats"][0]["mana"] = 3
    raw["entities"] = [{"id": 9, "kind": "trap", "x": 1.0, "y": 2.0, "armed": True}]
    raw["events"] = [{"event": "sprung", "time": 1.0, "id": 9, "raw": 1, "victims": [4]}]

    state = read_state(raw, seat=0)

    (trap,), (sprung,) = state.entities, state.happened("sprung")
    assert (type(state), type(trap), type(sprung)) == (State, Entity, Event)
    assert (state.raw["weather"], state.me.raw["mana"]) == ("rain", 3)
    assert (trap.raw["armed"], sprung.id, sprung.raw["victims"]) == (True, 9, [4])
