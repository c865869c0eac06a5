"""One client of a match, offline or online."""
from __future__ import annotations

import time
from contextlib import suppress
from typing import Callable, Iterable, NamedTuple

from .actions import Action
from .closing import Closing
from .commands import Commands
from .errors import ConnectionFailed, TimedOut
from .pipe import Pipe, error_for
from .programs import FilePath
from .replies import Json, Result, RoomInfo, Types, read_room_info, read_types
from .state import State, read_state

TICK_SECONDS = 0.05
STANDSTILL_SECONDS = 0.02


class Step(NamedTuple):
    state: State
    results: list[Result]


class Bot(Commands, Closing):
    def __init__(self, pipe: Pipe, seated: Json) -> None:
        super().__init__(pipe, seated.get("client", 0))
        self.room: str = seated["room"]
        self.seat: int | None = seated["seat"]
        self.pid = pipe.process.pid

    @staticmethod
    def connect(address: str, *, level: str | None = None, room: str | None = None,
                seats: int | None = None, seed: int | None = None, difficulty: str | None = None,
                name: str | None = None, password: str | None = None,
                profile: FilePath | None = None, spectate: bool = False, lobby: bool = False,
                side: str | None = None, record: FilePath | None = None, loss: int | None = None,
                delay: int | None = None, jitter: int | None = None, patience: int = 600,
                timeout: float = 60) -> Bot:
        """Makes a room for `level`, or joins `room`. The address is HOST:PORT or an invite."""
        pipe = Pipe(timeout, patience, connect=address, level=level, room=room, seats=seats,
                    seed=seed, difficulty=difficulty, name=name, password=password,
                    profile=profile, spectate=spectate, lobby=lobby, record=record, loss=loss,
                    side=side, delay=delay, jitter=jitter)
        return Bot(pipe, pipe.hello)

    def join(self, room: str | None = None, *, name: str | None = None, lobby: bool | None = None,
             level: str | None = None, seats: int | None = None, seed: int | None = None,
             difficulty: str | None = None, side: str | None = None) -> Bot:
        """Another player on this pipe: in this room, in `room`, or in a new room for `level`."""
        return Bot(self._pipe, self._demand("join", room=room, name=name, lobby=lobby, level=level,
                                            seats=seats, seed=seed, difficulty=difficulty,
                                            side=side))

    def spectate(self, room: str | None = None, *, name: str | None = None) -> Bot:
        return Bot(self._pipe, self._demand("spectate", room=room, name=name))

    def switch(self) -> Result:
        """In the lobby of a versus level: moves to the other side."""
        result = self._command("switch")
        self.seat = self.room_info().seat
        return result

    def close(self) -> None:
        """Gives up the seat. Closing the first bot of a pipe ends the pipe, and so all of them."""
        if self._client == 0:
            self._pipe.close()
        elif not self._pipe.closed:
            with suppress(ConnectionFailed):
                self.leave()

    def kill(self) -> None:
        """Ends the pipe as a crash would, so that its seats are kept for whoever comes back."""
        self._pipe.kill()

    def types(self) -> Types:
        return read_types(self._demand("types"))

    def room_info(self) -> RoomInfo:
        return read_room_info(self._demand("room"))

    def look(self) -> State:
        return read_state(self._demand("look"), self.seat)

    def wait(self, seconds: float, *, patience: float | None = None) -> State:
        """Online it first sits out a lobby or a pause, for up to `patience` real seconds."""
        standstill = self._pipe.patience if patience is None else patience
        reply = self._ask("wait", {"seconds": float(seconds), "patience": patience},
                          extra_seconds=seconds + (0 if self._pipe.offline else standstill))
        if not reply["ok"]:
            raise error_for(reply)
        return read_state(reply, self.seat)

    def wait_until(self, predicate: Callable[[State], object], seconds: float = 600, *,
                   timeout: float | None = None, every: float = TICK_SECONDS) -> State:
        """Gives the first state that satisfies `predicate`, or that ends the match.

        Each state has every event since the call began. Raises TimedOut after `seconds` of game
        time or `timeout` of real time, which by default is 30, plus `seconds` if online.
        """
        if timeout is None:
            timeout = 30 + (0 if self._pipe.offline else seconds)
        deadline = time.monotonic() + timeout
        ticks_left = round(seconds / TICK_SECONDS)
        state = self.look()
        while not (predicate(state) or state.over):
            if ticks_left <= 0:
                raise TimedOut("not_met", f"still false after {seconds:g} s of game time", state)
            if time.monotonic() >= deadline:
                raise TimedOut("not_met", f"still false after {timeout:g} s of real time, in the "
                               f"phase \"{state.phase}\"", state)
            earlier, state = state, self._advance(min(every, ticks_left * TICK_SECONDS))
            ticks_left -= max(state.tick - earlier.tick, 0)  # A restart turns the clock back.
            state.events = earlier.events + state.events
            state.events_forgotten += earlier.events_forgotten
        return state

    def step(self, actions: Iterable[Action] = (), seconds: float = TICK_SECONDS) -> Step:
        """Tries each action in order, and then waits."""
        results = [self._command(action.verb, **vars(action)) for action in actions]
        return Step(self.wait(seconds), results)

    def _advance(self, seconds: float) -> State:
        """Like `wait`, but it comes back from a lobby or a pause, and never spins in one."""
        try:
            state = self.wait(seconds, patience=0)
        except TimedOut as error:
            if error.why != "no_play":
                raise
            state = self.look()
        if state.phase in ("lobby", "paused"):
            time.sleep(STANDSTILL_SECONDS)
        return state

    def _demand(self, verb: str, **keys: object) -> Json:
        """For a request that has nothing to give if it fails."""
        reply = self._ask(verb, keys)
        if not reply["ok"]:
            raise error_for(reply)
        return reply
