"""`with` for whatever owns a program."""
from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TypeVar

from .errors import LanekeepError

Self = TypeVar("Self", bound="Closing")


class Closing(ABC):
    @abstractmethod
    def close(self) -> None:
        ...

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, raised: type[BaseException] | None, *_: object) -> None:
        try:
            self.close()
        except LanekeepError:
            if raised is None:  # The first error is the one worth reading.
                raise
