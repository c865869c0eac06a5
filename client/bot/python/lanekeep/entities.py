"""What is on the field."""
from __future__ import annotations

from dataclasses import dataclass, field

from .replies import Json


@dataclass
class Entity:
    """A kind that is newer than this module is a plain Entity, with the rest in `raw`."""

    id: int
    kind: str
    x: float
    y: float
    statuses: list[str]
    raw: Json = field(repr=False)


@dataclass
class Coin(Entity):
    value: int


@dataclass
class Projectile(Entity):
    type: str
    row: int


@dataclass
class Goblin(Entity):
    type: str
    row: int
    health: float
    armour: float
    speed: float


@dataclass
class Defender(Entity):
    type: str
    row: int
    col: int
    health: float
    armour: float
    owner: int | None


def read_entity(raw: Json) -> Entity:
    kind = raw["kind"]
    common = (raw["id"], kind, raw["x"], raw["y"], raw.get("statuses", []), raw)
    if kind == "coin":
        return Coin(*common, raw["value"])
    if kind == "projectile":
        return Projectile(*common, raw["type"], raw["row"])
    if kind == "goblin":
        return Goblin(*common, raw["type"], raw["row"], raw["health"], raw["armour"],
                      raw.get("speed", 0))
    if kind == "defender":
        return Defender(*common, raw["type"], raw["row"], raw["col"], raw["health"], raw["armour"],
                        raw["owner"])
    return Entity(*common)
