"""What is on the field."""
from __future__ import annotations

from dataclasses import dataclass, field

from .replies import Json

CELL_SIZE = 80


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
    picked_by: int | None  # The seat that waits for its partner to pick this royal coin too.


@dataclass
class Projectile(Entity):
    type: str
    row: int


@dataclass
class Unit(Entity):
    type: str
    row: int
    health: float
    armour: float
    speed: float
    road: int | None
    heading: str | None
    loaded_by: int | None


@dataclass
class Goblin(Unit):
    @property
    def col(self) -> int:
        """Beyond the last until it has stepped onto the field."""
        return int(self.x // CELL_SIZE)


@dataclass
class Camp(Unit):
    pass


@dataclass
class Defender(Unit):
    col: int
    owner: int | None


def read_entity(raw: Json) -> Entity:
    kind = raw["kind"]
    common = (raw["id"], kind, raw["x"], raw["y"], raw.get("statuses", []), raw)
    if kind == "coin":
        return Coin(*common, raw["value"], raw.get("pickedBy"))
    if kind == "projectile":
        return Projectile(*common, raw["type"], raw["row"])
    if kind not in ("goblin", "defender", "camp"):
        return Entity(*common)
    unit = (*common, raw["type"], raw["row"], raw["health"], raw["armour"], raw.get("speed", 0),
            raw.get("road"), raw.get("heading"), raw.get("loadedBy"))
    if kind == "defender":
        return Defender(*unit, raw["col"], raw["owner"])
    return Goblin(*unit) if kind == "goblin" else Camp(*unit)
