"""The match as one client sees it. `raw` is the JSON, with any keys that are newer than these."""
from __future__ import annotations

from dataclasses import dataclass, field

from .entities import Camp, Coin, Defender, Entity, Goblin, Projectile, read_entity
from .errors import BadRequest
from .replies import Json

WARLORD_SEAT = 2
EVENT_NAMES = ("appeared", "fired", "hit", "died", "breached", "spent", "collected", "dismissed",
               "expired", "cue", "phase", "wave", "entered", "presence", "chat", "ping",
               "restarted", "resynced")


@dataclass
class Card:
    name: str
    cost: int
    ready_in: float
    stolen_by: int | None  # The thief's id.
    raw: Json = field(repr=False)


@dataclass
class Seat:
    name: str
    gold: int
    presence: str
    ready: bool
    calling: bool
    cards: list[Card]
    raw: Json = field(repr=False)

    def card(self, name: str) -> Card:
        """Matches in any letter case. Raises KeyError if the hand has no such card."""
        for card in self.cards:
            if card.name.casefold() == name.casefold():
                return card
        raise KeyError(f"{name} is not among {[card.name for card in self.cards]}")

    def can_play(self, name: str) -> bool:
        card = self.card(name)
        return card.ready_in == 0 and card.cost <= self.gold and card.stolen_by is None


@dataclass
class Coming:
    type: str
    count: int


@dataclass
class NextWave:
    due_in: float
    big: bool
    coming: list[Coming]
    raw: Json = field(repr=False)


@dataclass(repr=False)
class Event:
    """Whatever does not apply to its sort of `event` is None."""

    event: str
    time: float
    raw: Json
    id: int | None = None
    kind: str | None = None
    type: str | None = None
    row: int | None = None
    col: int | None = None
    x: float | None = None
    y: float | None = None
    seat: int | None = None
    source: int | None = None
    target: int | None = None
    value: int | None = None
    cue: str | None = None
    phase: str | None = None
    presence: str | None = None
    text: str | None = None
    remove: bool | None = None
    whose: int | None = None
    card: str | None = None
    wave: int | None = None
    map: int | None = None

    def __repr__(self) -> str:
        return f"Event({', '.join(f'{key}={value!r}' for key, value in self.raw.items())})"


@dataclass
class State:
    tick: int
    time: float
    phase: str
    castle: int
    rows: int
    columns: int
    progress: int
    paused_by: int | None
    double_speed: bool
    hash: str
    reconnecting: bool  # The link is down, and this is the last state that came.
    wave: int  # How many have started; 0 in a level without waves.
    next_wave: NextWave | None
    map: int
    truce: bool
    mood: str | None
    ending: str | None
    seat: int | None  # Of the bot that looked; None for a spectator.
    seats: list[Seat]
    entities: list[Entity]
    events: list[Event]
    events_forgotten: int
    raw: Json = field(repr=False)

    @property
    def over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def me(self) -> Seat:
        if self.seat is None:
            raise BadRequest("only_watching", "a spectator has no seat")
        return self.seats[self.seat]

    @property
    def partner(self) -> Seat:
        if (self.seat is None or self.seat == WARLORD_SEAT or len(self.seats) < 2
                or self.seats[1 - self.seat].presence == "unused"):
            raise BadRequest("no_partner", "only a player in a match for two has a partner")
        return self.seats[1 - self.seat]

    @property
    def coins(self) -> list[Coin]:
        return [entity for entity in self.entities if isinstance(entity, Coin)]

    @property
    def goblins(self) -> list[Goblin]:
        return [entity for entity in self.entities if isinstance(entity, Goblin)]

    @property
    def defenders(self) -> list[Defender]:
        return [entity for entity in self.entities if isinstance(entity, Defender)]

    @property
    def projectiles(self) -> list[Projectile]:
        return [entity for entity in self.entities if isinstance(entity, Projectile)]

    @property
    def camp(self) -> Camp | None:
        return next((entity for entity in self.entities if isinstance(entity, Camp)), None)

    def defenders_in(self, row: int) -> list[Defender]:
        return [defender for defender in self.defenders if defender.row == row]

    def defender_at(self, row: int, col: int) -> Defender | None:
        return next((found for found in self.defenders_in(row) if found.col == col), None)

    def happened(self, name: str) -> list[Event]:
        """A misspelt name is an error, or a test that nothing happened could never fail."""
        found = [event for event in self.events if event.event == name]
        if not found and name not in EVENT_NAMES:
            raise BadRequest("bad_request", f"{name!r} is not one of {', '.join(EVENT_NAMES)}")
        return found


def read_state(raw: Json, seat: int | None) -> State:
    return State(
        raw["tick"], raw["time"], raw["phase"], raw["castle"], raw["rows"], raw["columns"],
        raw["progress"], raw["pausedBy"], raw["doubleSpeed"], raw["hash"],
        raw.get("reconnecting", False),
        raw.get("wave", 0), _read_next_wave(raw["nextWave"]) if "nextWave" in raw else None,
        raw.get("map", 0), raw.get("truce", False), raw.get("mood"), raw.get("ending"), seat,
        [_read_seat(entry) for entry in raw["seats"]],
        [read_entity(entry) for entry in raw["entities"]],
        [_read_event(entry) for entry in raw["events"]],
        raw.get("eventsForgotten", 0), raw)


def _read_next_wave(raw: Json) -> NextWave:
    coming = [Coming(entry["type"], entry["count"]) for entry in raw["coming"]]
    return NextWave(raw["in"], raw["big"], coming, raw)


def _read_seat(raw: Json) -> Seat:
    cards = [Card(card["name"], card["cost"], card["readyIn"], card.get("stolenBy"), card)
             for card in raw["cards"]]
    return Seat(raw["name"], raw["gold"], raw["presence"], raw["ready"], raw.get("calling", False),
                cards, raw)


_EVENT_KEYS = frozenset(Event.__annotations__) - {"raw"}


def _read_event(raw: Json) -> Event:
    return Event(raw=raw, **{key: value for key, value in raw.items() if key in _EVENT_KEYS})
