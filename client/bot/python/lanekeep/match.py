"""An offline match, which a script can also stage, save and rewind."""
from __future__ import annotations

from .bot import Bot
from .errors import BadRequest
from .pipe import Pipe
from .programs import FilePath
from .replies import Result
from .state import WARLORD_SEAT, State, read_state


class Match(Bot):
    """It plays seat 0 itself. Time moves for every seat when any of them waits."""

    def __init__(self, pipe: Pipe, seats: int) -> None:
        super().__init__(pipe, pipe.hello)
        others = [*range(1, seats), *([WARLORD_SEAT] if pipe.hello.get("versus") else [])]
        self._partners = [Bot(pipe, {"room": self.room, "seat": seat, "client": client})
                          for client, seat in enumerate(others, start=1)]

    @staticmethod
    def offline(level: FilePath, *, seats: int = 1, seed: int | None = None,
                pack: FilePath | None = None, difficulty: str | None = None,
                name: str | None = None, lobby: bool = False, record: FilePath | None = None,
                loss: int | None = None, delay: int | None = None, jitter: int | None = None,
                patience: int = 600, timeout: float = 60) -> Match:
        """`level` is the id of a level, or a file."""
        return Match(Pipe(timeout, patience, offline=True, level=level, seats=seats, seed=seed,
                          pack=pack, difficulty=difficulty, name=name, lobby=lobby, record=record,
                          loss=loss, delay=delay, jitter=jitter), seats)

    @property
    def seats(self) -> list[Bot]:
        """In a versus level, the last is the Warlord."""
        return [self, *self._partners]

    @property
    def warlord(self) -> Bot:
        """It buys only what the script tells it to. After `leave()`, the computer takes over."""
        if self.seats[-1].seat != WARLORD_SEAT:
            raise BadRequest("bad_request", "only a versus level has a seat for the Warlord")
        return self.seats[-1]

    def spawn(self, *, row: int, col: int | None = None, x: float | None = None,
              goblin: str | None = None, defender: str | None = None, coin: int | None = None,
              owner: int | None = None) -> Result:
        """Takes one of `goblin`, `defender` and `coin`. The result has the new entity's `id`."""
        return self._command("spawn", row=row, col=col, x=x, goblin=goblin, defender=defender,
                             coin=coin, owner=owner)

    def set_gold(self, gold: int, seat: int | None = None) -> Result:
        return self._command("set", gold=gold, seat=seat)

    def save(self, name: str | None = None) -> Result:
        return self._command("save", name=name)

    def forget(self, name: str | None = None) -> Result:
        return self._command("forget", name=name)

    def restore(self, name: str | None = None) -> State:
        return read_state(self._demand("restore", name=name), self.seat)

    def reset(self, seed: int | None = None) -> State:
        """Starts the level again; by default, with the seed that it had."""
        return read_state(self._demand("reset", seed=seed), self.seat)
