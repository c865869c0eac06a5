"""Finds the compiled programs, and spells their options."""
from __future__ import annotations

import json
import os
import shutil
from pathlib import Path
from typing import Iterator, Union

from .errors import LanekeepError

FilePath = Union[str, "os.PathLike[str]"]


def find_program(name: str) -> str:
    for folders in _search_paths():
        if found := shutil.which(name, path=folders):
            return found
    raise LanekeepError("not_found", f"{name} is not in {' or '.join(_search_paths())}. Run "
                        "`./run build` in the checkout, or set LANEKEEP_BIN to its folder")


def as_flags(**options: object) -> list[str]:
    """`max_rooms=2, lobby=True, seed=None` is `--max-rooms 2 --lobby`."""
    flags = []
    for name, value in options.items():
        if value is not None and value is not False:
            flags.append("--" + name.replace("_", "-"))
            if value is not True:
                flags.append(os.fspath(value) if isinstance(value, os.PathLike) else str(value))
    return flags


def _search_paths() -> Iterator[str]:
    # With no fallback, so that a mistyped folder cannot quietly test some other build.
    if chosen := os.environ.get("LANEKEEP_BIN"):
        yield chosen
        return
    yield os.environ.get("PATH", os.defpath)
    project = _installed_from() or Path(__file__).resolve().parents[1]
    if project.parts[-3:] == ("client", "bot", "python"):
        root = project.parents[2]
        if root.parts[-3:] == ("share", "doc", "lanekeep"):  # The archive for Linux.
            yield str(root.parents[2] / "bin")
        elif root.name == "docs":  # The one for Windows.
            yield str(root.parent)
        else:
            yield str(root / "build" / "bin")


def _installed_from() -> Path | None:
    """The folder that was given to `pip install`, which pip records beside the package."""
    for record in Path(__file__).parents[1].glob("lanekeep-*.dist-info/direct_url.json"):
        from urllib.request import url2pathname  # Slow to import, and seldom needed.
        url = json.loads(record.read_text(encoding="utf-8"))["url"]
        if url.startswith("file://"):
            return Path(url2pathname(url.removeprefix("file://")))
    return None
