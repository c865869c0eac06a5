"""The replies that are not a state. `raw` is the JSON, with any keys that are newer than these."""
from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True)
class Result:
    """True if the command was accepted. Otherwise `why` names the refusal."""

    why: str | None = None
    id: int | None = None  # Of what `spawn` made.

    def __bool__(self) -> bool:
        return self.why is None


@dataclass
class RoomInfo:
    room: str
    level: str
    title: str
    difficulty: str
    hearts: int
    owner: int | None
    open: bool
    listed: bool
    spectators: int
    draftable: list[str]
    goal: str
    waves: int
    versus: bool
    lanes: list[int]
    roads: list[list[tuple[float, float]]]
    maps: list[list[str]]
    seat: int | None
    seed: int | None  # These two come once the match is over.
    report: Json | None
    raw: Json = field(repr=False)


@dataclass
class Types:
    """Each type by its name, as a pack would write it."""

    defenders: dict[str, Json]
    goblins: dict[str, Json]
    castles: dict[str, Json]
    raw: Json = field(repr=False)


def read_room_info(raw: Json) -> RoomInfo:
    roads = [[(point["x"], point["y"]) for point in road] for road in raw["roads"]]
    return RoomInfo(raw["room"], raw["level"], raw["title"], raw["difficulty"], raw["hearts"],
                    raw["owner"], raw["open"], raw["listed"], raw["spectators"], raw["draftable"],
                    raw["goal"], raw["waves"], raw["versus"], raw["lanes"], roads, raw["maps"],
                    raw.get("seat"), raw.get("seed"), raw.get("report"), raw)


def read_types(raw: Json) -> Types:
    def by_name(key: str) -> dict[str, Json]:
        return {entry["name"]: entry for entry in raw.get(key, ())}

    return Types(by_name("defenders"), by_name("goblins"), by_name("castles"), raw)
