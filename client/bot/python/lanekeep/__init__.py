"""Plays Lanekeep from Python. The manual is docs/bots.md."""
from .actions import Action, Collect, Give, Pitchfork, Place
from .bot import Bot, Step
from .entities import Coin, Defender, Entity, Goblin, Projectile
from .errors import BadRequest, ConnectionFailed, Crashed, LanekeepError, TimedOut
from .match import Match
from .replies import Result, RoomInfo, Types
from .server import Server
from .state import Card, Event, Seat, State

__all__ = [
    "Action", "BadRequest", "Bot", "Card", "Coin", "Collect", "ConnectionFailed", "Crashed",
    "Defender", "Entity", "Event", "Give", "Goblin", "LanekeepError", "Match", "Pitchfork", "Place",
    "Projectile", "Result", "RoomInfo", "Seat", "Server", "State", "Step", "TimedOut", "Types",
]
