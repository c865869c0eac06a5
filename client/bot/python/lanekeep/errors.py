"""What can go wrong. A refused command and a lost match are values, not errors."""
from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .state import State


class LanekeepError(Exception):
    """`why` is a name for a script to test, and `message` is for people."""

    def __init__(self, why: str, message: str) -> None:
        super().__init__(why, message)
        self.why = why
        self.message = message

    def __str__(self) -> str:
        return f"{self.why}: {self.message}"


class BadRequest(LanekeepError):
    """The script passed something that can never be right."""


class ConnectionFailed(LanekeepError):
    """No seat could be had, or the one that was held is gone."""


class Crashed(LanekeepError):
    """A program died. On POSIX, a negative `status` is the signal that ended it."""

    def __init__(self, program: str, status: int, stderr: str) -> None:
        super().__init__("crashed", f"{program} ended with status {status}\n{stderr}".rstrip())
        self.args = (program, status, stderr)  # So that it can be pickled out of a worker.
        self.status = status
        self.stderr = stderr


class TimedOut(LanekeepError):
    """A wait reached its limit. From `wait_until`, `state` is the last one seen."""

    def __init__(self, why: str, message: str, state: State | None = None) -> None:
        super().__init__(why, message)
        self.state = state
