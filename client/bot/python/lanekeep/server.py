"""A real server of the script's own, on a free port of the loopback address."""
from __future__ import annotations

import re
import shutil
import tempfile
import time
import weakref
from contextlib import ExitStack
from typing import Any

from .bot import Bot
from .closing import Closing
from .errors import BadRequest, LanekeepError, TimedOut
from .process import Process
from .programs import FilePath, as_flags


class Server(Closing):
    """Any other keyword is a flag of `lanekeep-server`: `max_rooms=1` is `--max-rooms 1`."""

    def __init__(self, *, pack: FilePath | None = None, password: str | None = None, port: int = 0,
                 state: FilePath | None = None, timeout: float = 30, **flags: object) -> None:
        self._password = password
        if flags.keys() & {"bind", "until_eof"} or flags.get("log_level") in ("warning", "error"):
            raise BadRequest("bad_request", "a test's server listens on 127.0.0.1, stops with its "
                             "script, and must log its port")
        self._bots = ExitStack()
        self._stopped = False
        # Run in reverse, by `close`, or else when the server is forgotten or the script ends.
        leftovers = ExitStack()
        self._clean_up = weakref.finalize(self, leftovers.close)
        try:
            if state is None:
                state = tempfile.mkdtemp(prefix="lanekeep-server-")
                leftovers.callback(shutil.rmtree, state, ignore_errors=True)
            self._process = Process("lanekeep-server", as_flags(
                bind="127.0.0.1", port=port, state=state, until_eof=True, pack=pack,
                password=password, **flags))
            leftovers.callback(self._process.stop)
            self.port = self._wait_for_port(timeout)
        except BaseException:
            self._clean_up()
            raise
        self.address = f"127.0.0.1:{self.port}"
        self.pid = self._process.pid

    @property
    def log(self) -> str:
        """The last lines of its standard error."""
        return self._process.log

    def connect(self, **options: Any) -> Bot:
        """`Bot.connect` with this server's address and password. The bot is closed with it."""
        options.setdefault("password", self._password)
        return self._bots.enter_context(Bot.connect(self.address, **options))

    def stop(self) -> None:
        """Stops it in good order, which its players are told. Raises Crashed if it had died."""
        already_stopped, self._stopped = self._stopped, True
        if self._process.stop() != 0 and not already_stopped:
            raise self._process.failure()

    def kill(self) -> None:
        """Ends it without a word to its players."""
        self._stopped = True
        self._process.kill()

    def close(self) -> None:
        with ExitStack() as in_reverse:
            in_reverse.callback(self._clean_up)
            in_reverse.callback(self.stop)
            in_reverse.callback(self._bots.close)

    def _wait_for_port(self, timeout: float) -> int:
        deadline = time.monotonic() + timeout
        while not (found := re.search(r"listening on [\d.]+:(\d+)/udp", self.log)):
            if not self._process.running:
                if self._process.stop() == 1:
                    raise LanekeepError("failed", self.log.strip())
                raise self._process.failure()
            if time.monotonic() > deadline:
                self._process.kill()
                raise TimedOut("no_reply", f"lanekeep-server did not start in {timeout:g} s")
            time.sleep(0.005)
        return int(found[1])
