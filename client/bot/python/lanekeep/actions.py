"""Commands as values, for `step`. `seat` is who acts; by default, the bot that steps."""
from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar


class Action:
    """Its fields are the keys of the pipe's request."""

    verb: ClassVar[str]


@dataclass(frozen=True)
class Place(Action):
    verb = "place"
    card: str
    row: int
    col: int | None = None  # The Warlord needs none for a lane.
    seat: int | None = None


@dataclass(frozen=True)
class Collect(Action):
    verb = "collect"
    id: int
    seat: int | None = None


@dataclass(frozen=True)
class Pitchfork(Action):
    verb = "pitchfork"
    row: int
    col: int
    seat: int | None = None


@dataclass(frozen=True)
class Use(Action):
    verb = "use"
    id: int
    action: str
    row: int | None = None
    col: int | None = None
    seat: int | None = None


@dataclass(frozen=True)
class Call(Action):
    verb = "call"
    on: bool = True
    seat: int | None = None


@dataclass(frozen=True)
class Give(Action):
    verb = "give"
    amount: int
    seat: int | None = None
