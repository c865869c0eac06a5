"""A running program that can neither hang its script nor outlive it."""
from __future__ import annotations

import math
import os
import subprocess
import threading
import time
import weakref
from collections import deque
from contextlib import suppress
from typing import IO, cast

from .errors import BadRequest, Crashed, LanekeepError, TimedOut
from .programs import find_program

WRONG_USAGE = 2
LOG_LINES = 200
EXIT_SECONDS = 10
WATCH_SECONDS = 0.1


class Process:
    """The programs exit at the end of their input, which comes even if the script is killed."""

    def __init__(self, program: str, arguments: list[str]) -> None:
        self._program = program
        environment = {name: value for name, value in os.environ.items()
                       if not name.startswith("LANEKEEP_")}
        self._child = subprocess.Popen([find_program(program), *arguments], env=environment,
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                       stderr=subprocess.PIPE)
        self.pid = self._child.pid
        self.last_words = b""  # The output that was still unread when it stopped.
        self._input = cast(IO[bytes], self._child.stdin)
        self._output = cast(IO[bytes], self._child.stdout)
        self._log: deque[bytes] = deque(maxlen=LOG_LINES)
        self._deadline = math.inf
        self._hung = False
        self._stopping = threading.Lock()
        _alive.add(self)
        self._log_reader = threading.Thread(target=self._read_log, daemon=True)
        self._log_reader.start()
        threading.Thread(target=self._watch, daemon=True).start()

    @property
    def running(self) -> bool:
        return self._child.poll() is None

    @property
    def log(self) -> str:
        return b"".join(self._log.copy()).decode(errors="replace")

    def exchange(self, line: bytes, seconds: float) -> bytes:
        """Writes a line and reads one, which is cut short or empty if the program has ended."""
        self._deadline = time.monotonic() + seconds
        try:
            self._input.write(line)
            self._input.flush()
            return self._output.readline()
        except (OSError, ValueError):  # It has gone, or another thread has stopped it.
            return b""
        except BaseException:  # After Ctrl-C, this reply would be taken for the next one.
            self.kill()
            raise
        finally:
            self._deadline = math.inf

    def kill(self) -> None:
        self._child.kill()
        self._child.wait()

    def stop(self) -> int:
        """Ends its input, and gives its exit status. It can be called again."""
        with self._stopping:
            if not self._output.closed:
                with suppress(OSError):
                    self._input.close()
                try:
                    self._child.wait(EXIT_SECONDS)
                except subprocess.TimeoutExpired:
                    self._hung = True
                    self.kill()
                with self._output:
                    self.last_words = self._output.read()
                self._log_reader.join(1)
            return self._child.returncode

    def failure(self) -> LanekeepError:
        """Stops it, and says why it is of no more use."""
        status = self.stop()
        if self._hung:
            return TimedOut("no_reply", f"{self._program} did not answer in time, and was killed")
        if status == WRONG_USAGE:
            return BadRequest("bad_request", self.log.split("Run with --help")[0].strip())
        return Crashed(self._program, status, self.log)

    def disown(self) -> None:
        """In a forked child, whose copy of the input would keep the program from ever ending."""
        if not self._input.closed:
            with open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), self._input.fileno(), inheritable=False)
        self._child.returncode = 0
        self._output = open(os.devnull, "rb")

    def _read_log(self) -> None:
        with cast(IO[bytes], self._child.stderr) as stream:
            for line in stream:
                self._log.append(line)

    def _watch(self) -> None:
        """Killing the program ends a blocked read on any system, and costs a reply nothing."""
        while self.running:
            if time.monotonic() > self._deadline:
                self._hung = True
                self.kill()
            time.sleep(WATCH_SECONDS)


_alive: weakref.WeakSet[Process] = weakref.WeakSet()


def _disown_all() -> None:
    for process in list(_alive):
        process.disown()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
