"""Plays Lanekeep from Python. The manual is docs/bots.md."""
from .actions import Action, Call, Collect, Give, Pitchfork, Place, Use
from .bot import Bot, Step
from .entities import Camp, Coin, Defender, Entity, Goblin, Projectile, Unit
from .errors import BadRequest, ConnectionFailed, Crashed, LanekeepError, TimedOut
from .match import Match
from .replies import Result, RoomInfo, Types
from .server import Server
from .state import Card, Coming, Event, NextWave, Seat, State

__all__ = [
    "Action", "BadRequest", "Bot", "Call", "Camp", "Card", "Coin", "Collect", "Coming",
    "ConnectionFailed", "Crashed", "Defender", "Entity", "Event", "Give", "Goblin", "LanekeepError",
    "Match", "NextWave", "Pitchfork", "Place", "Projectile", "Result", "RoomInfo", "Seat", "Server",
    "State", "Step", "TimedOut", "Types", "Unit", "Use",
]
