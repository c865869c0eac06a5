"""The requests that are either accepted or refused."""
from __future__ import annotations

from .pipe import Pipe
from .replies import Json, Result


class Commands:
    """With `dry_run`, a command gets the result that it would get, and nothing is done."""

    def __init__(self, pipe: Pipe, client: int) -> None:
        self._pipe = pipe
        self._client = client

    def place(self, card: str, row: int, col: int | None = None, *,
              dry_run: bool = False) -> Result:
        """The Warlord needs no `col` for a lane."""
        return self._command("place", card=card, row=row, col=col, dryRun=dry_run)

    def collect(self, id: int, *, dry_run: bool = False) -> Result:
        return self._command("collect", id=id, dryRun=dry_run)

    def pitchfork(self, row: int, col: int, *, dry_run: bool = False) -> Result:
        return self._command("pitchfork", row=row, col=col, dryRun=dry_run)

    def give(self, amount: int, *, dry_run: bool = False) -> Result:
        return self._command("give", amount=amount, dryRun=dry_run)

    def draft(self, card: str, take: bool = True, *, dry_run: bool = False) -> Result:
        return self._command("draft", card=card, take=take, dryRun=dry_run)

    def ready(self, on: bool = True, *, dry_run: bool = False) -> Result:
        return self._command("ready", on=on, dryRun=dry_run)

    def hurry(self, on: bool = True, *, dry_run: bool = False) -> Result:
        return self._command("hurry", on=on, dryRun=dry_run)

    def pause(self, *, dry_run: bool = False) -> Result:
        return self._command("pause", dryRun=dry_run)

    def resume(self, *, dry_run: bool = False) -> Result:
        return self._command("resume", dryRun=dry_run)

    def call(self, on: bool = True, *, dry_run: bool = False) -> Result:
        return self._command("call", on=on, dryRun=dry_run)

    def use(self, id: int, action: str, row: int | None = None, col: int | None = None, *,
            dry_run: bool = False) -> Result:
        """`action` is "load", or with a cell "aim" or "walk"."""
        return self._command("use", id=id, action=action, row=row, col=col, dryRun=dry_run)

    def chat(self, text: str) -> Result:
        return self._command("chat", text=text)

    def ping(self, row: int, col: int, *, remove: bool = False) -> Result:
        return self._command("ping", row=row, col=col, remove=remove)

    def ping_card(self, card: str, whose: int | None = None) -> Result:
        return self._command("ping", card=card, whose=whose)

    def configure(self, *, level: str | None = None, difficulty: str | None = None,
                  open: bool | None = None, listed: bool | None = None) -> Result:
        return self._command("configure", level=level, difficulty=difficulty, open=open,
                             listed=listed)

    def kick(self, whom: int | None = None, *, spectators: bool = False) -> Result:
        return self._command("kick", whom=whom, spectators=spectators)

    def again(self, *, next: bool = False) -> Result:
        return self._command("again", next=next)

    def leave(self) -> Result:
        return self._command("leave")

    def request(self, verb: str, **keys: object) -> Json:
        """Sends any request, and gives its reply as it came."""
        return self._ask(verb, keys)

    def _command(self, verb: str, **keys: object) -> Result:
        reply = self._ask(verb, keys)
        return Result(reply.get("why"), reply.get("id"))

    def _ask(self, verb: str, keys: Json, extra_seconds: float = 0) -> Json:
        given = {key: value for key, value in keys.items() if value is not None}
        return self._pipe.ask({"do": verb, "client": self._client, **given}, extra_seconds)
