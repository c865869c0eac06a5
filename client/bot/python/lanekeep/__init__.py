"""Plays Lanekeep from Python. The manual is docs/bots.md."""
from .actions import Action, Call, Collect, Give, Pitchfork, Place, Use
from .bot import Bot, Step
from .entities import Coin, Defender, Entity, Goblin, Projectile
from .errors import BadRequest, ConnectionFailed, Crashed, LanekeepError, TimedOut
from .match import Match
from .replies import Result, RoomInfo, Types
from .server import Server
from .state import Card, Event, Seat, State

__all__ = [
    "Action", "BadRequest", "Bot", "Call", "Card", "Coin", "Collect", "ConnectionFailed", "Crashed",
    "Defender", "Entity", "Event", "Give", "Goblin", "LanekeepError", "Match", "Pitchfork", "Place",
    "Projectile", "Result", "RoomInfo", "Seat", "Server", "State", "Step", "TimedOut", "Types",
    "Use",
]
