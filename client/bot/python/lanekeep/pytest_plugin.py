"""Fixtures that start real servers, and end them and their bots after the test."""
from __future__ import annotations

from contextlib import ExitStack
from typing import Any, Callable, Iterator

import pytest

from .server import Server


@pytest.fixture
def start_lanekeep_server() -> Iterator[Callable[..., Server]]:
    """A function that starts a server, and takes what `Server` takes."""
    with ExitStack() as servers:
        def start(**options: Any) -> Server:
            options.setdefault("log_level", "debug")
            server = servers.enter_context(Server(**options))
            # Shown by pytest only if the test fails.
            servers.callback(lambda: print(server.log, end=""))
            return server

        yield start


@pytest.fixture
def lanekeep_server(start_lanekeep_server: Callable[..., Server]) -> Server:
    """A server with the built-in levels, on a free port of 127.0.0.1."""
    return start_lanekeep_server()
