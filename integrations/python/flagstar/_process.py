"""Runs the command, and follows its progress."""

import contextlib
import json
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from . import _launcher
from ._problems import FlagstarError

Progress = bool | Callable[[float], object] | None

_TICK_SECONDS = 0.1
_PATIENCE_SECONDS = 1.0
_ANSWERS = (0, 3)  # A partial result is an answer too, and its notes say what it lacks.
_PREFIX = "flagstar: "


class _Commentary:
    """What the command has said on standard error."""

    def __init__(self) -> None:
        self.fraction = 0.0
        self.code = ""
        self.text: list[str] = []

    def read(self, lines: Iterable[str]) -> None:
        for line in lines:
            try:
                report = json.loads(line)
                if "refusal" in report:
                    self.code = report["refusal"]["code"]
                else:
                    self.fraction = report["fraction"]
            except (ValueError, TypeError, KeyError):
                self.text.append(line.strip())

    def failure(self, status: int) -> FlagstarError:
        # The launcher may have spoken of its build before.
        own = [line.removeprefix(_PREFIX) for line in self.text if line.startswith(_PREFIX)]
        cause = own[-1] if own and status > 0 else f"the command ended with status {status}: {' '.join(self.text[-5:])}"
        return FlagstarError(cause.removesuffix(": "), status, self.code)


def run(words: list[str], scratch: Path, progress: Progress) -> dict[str, Any]:
    """Gives the JSON that the command prints. Any exception meanwhile, such as that of Ctrl-C, ends its process."""
    commentary = _Commentary()
    answer = scratch / "answer.json"
    with answer.open("wb") as out, _shown(progress) as show, _start(words, out) as process:
        reader = threading.Thread(target=commentary.read, args=(process.stderr,), daemon=True)
        reader.start()
        try:
            while reader.is_alive():
                show(commentary.fraction)
                reader.join(_TICK_SECONDS)
            process.wait()
        finally:
            process.kill()
        if process.returncode not in _ANSWERS:
            raise commentary.failure(process.returncode)
        show(1.0)
    try:
        return dict(json.loads(answer.read_bytes()))
    except (ValueError, TypeError):
        raise FlagstarError(f"{_launcher.command()[0]} did not answer as Flagstar does", process.returncode) from None


def _start(words: list[str], out: Any) -> "subprocess.Popen[str]":
    try:
        return subprocess.Popen(
            [*_launcher.command(), *words],
            stdin=subprocess.DEVNULL,
            stdout=out,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            env=_launcher.environment(),
            creationflags=_launcher.NO_CONSOLE,
        )
    except (OSError, ValueError) as error:
        raise FlagstarError(f"the command could not be started: {error}") from error


@contextlib.contextmanager
def _shown(progress: Progress) -> Iterator[Callable[[float], object]]:
    if callable(progress):
        yield progress
        return
    if progress is None:
        progress = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
    due = time.monotonic() + _PATIENCE_SECONDS
    line = ""

    def show(fraction: float) -> None:
        nonlocal line
        text = f"flagstar: {fraction:4.0%}"
        if progress and text != line and time.monotonic() > due:
            line = text
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
