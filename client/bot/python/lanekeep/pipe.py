"""One `lanekeep-bot pipe`: a line of JSON in, a line of JSON out."""
from __future__ import annotations

import json
import operator
import threading
import weakref
from typing import Any

from .errors import BadRequest, ConnectionFailed, LanekeepError, TimedOut
from .process import Process
from .programs import as_flags
from .replies import Json

# The reasons for which a client has no seat. `no_such_level` is one too, but only in reply to a
# join: to `configure` it is a refusal.
GOODBYES = frozenset({
    "unreachable", "unknown_host", "wrong_version", "key_changed", "wrong_password", "no_such_room",
    "room_full", "server_full", "too_many_connections", "too_many_attempts", "timed_out",
    "too_slow", "bad_message", "left", "replaced", "kicked", "room_closed", "server_stopped",
    "restarting", "draining", "banned", "too_many_messages", "needs_room_code",
})
FATAL = GOODBYES | {"failed"}


def _as_whole_number(value: Any) -> int:
    """NumPy's whole numbers are not ints, and are what a learning loop has to hand."""
    try:
        return operator.index(value)
    except TypeError:
        raise BadRequest("bad_request", f"cannot send this {type(value).__name__}; pass a name, "
                         "an id or a number") from None


_encode = json.JSONEncoder(default=_as_whole_number).encode


def error_for(reply: Json) -> LanekeepError:
    why, message = reply["why"], reply.get("message", "")
    if why in GOODBYES or why == "no_such_level":
        return ConnectionFailed(why, message)
    if why == "bad_request":
        return BadRequest(why, message)
    if why == "no_play":
        return TimedOut(why, message)
    return LanekeepError(why, message)


class Pipe:
    """Threads take turns at it, a whole request and reply at a time."""

    def __init__(self, timeout: float, patience: int, **options: object) -> None:
        self.offline = bool(options.get("offline"))
        self.patience = patience
        self.closed = False
        self._timeout = timeout
        self._turn = threading.Lock()
        self._fatal_reply: Json | None = None
        self._end_reported = False
        self.process = Process("lanekeep-bot", ["pipe", *as_flags(patience=patience, **options)])
        weakref.finalize(self, self.process.stop)
        self.hello = self._exchange(b"", timeout)
        if not self.hello["ok"]:
            self.process.stop()
            raise error_for(self.hello)

    def ask(self, request: Json, extra_seconds: float = 0) -> Json:
        """Gives an acceptance or a refusal, and raises anything else."""
        line = _encode(request).encode() + b"\n"
        with self._turn:
            reply = self._exchange(line, self._timeout + max(extra_seconds, 0))
            why = reply.get("why")
            if why in FATAL:
                self._fatal_reply = reply
            if why in FATAL or why == "bad_request":
                raise error_for(reply)
            return reply

    def close(self) -> None:
        """Raises a failure that no request has met, such as a replay that cannot be finished."""
        self.closed = True
        if self.process.stop() != 0 and not self._end_reported:
            already_raised = self._fatal_reply
            error = self._failure()
            if already_raised is None or error.why != already_raised["why"]:
                raise error

    def kill(self) -> None:
        self.closed = self._end_reported = True
        self.process.kill()
        self.process.stop()

    def _exchange(self, line: bytes, seconds: float) -> Json:
        answer = self.process.exchange(line, seconds)
        if answer.endswith(b"\n"):
            reply: Json = json.loads(answer)
            return reply
        raise BadRequest("closed", "this bot has been closed") if self.closed else self._failure()

    def _failure(self) -> LanekeepError:
        self._end_reported = True
        # Status 1 is an orderly failure, and the last line says which.
        if self.process.stop() == 1:
            if self.process.last_words:
                return error_for(json.loads(self.process.last_words.splitlines()[-1]))
            if self._fatal_reply:
                return error_for(self._fatal_reply)
        return self.process.failure()
