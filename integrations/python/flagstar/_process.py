"""Runs the command, and follows its progress."""

import contextlib
import json
import queue
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from . import _launcher, _resident
from ._problems import FlagstarError
from ._resident import Resident

Progress = bool | Callable[[float], object] | None

_TICK_SECONDS = 0.1
_PATIENCE_SECONDS = 1.0
_CANCEL_SECONDS = 0.3
_ANSWERS = (0, 3)  # A partial result is an answer too, and its notes say what it lacks.
_PREFIX = "flagstar: "


class _Commentary:
    """What a process has said of one call."""

    def __init__(self, resident: Resident) -> None:
        self.resident = resident
        self.has_begun = False
        self.status: int | None = None
        self.fraction = 0.0
        self.code = ""
        self.text: list[str] = []

    def follow(self, seconds: float) -> None:
        """Reads on until the call has a status, or for so long."""
        due = time.monotonic() + seconds
        with contextlib.suppress(queue.Empty):
            while self.status is None and time.monotonic() < due:
                self._read(self.resident.lines.get(timeout=max(0.0, due - time.monotonic())))

    def _read(self, line: str | None) -> None:
        if line is None:
            self.status = self.resident.process.returncode
            return
        try:
            report = json.loads(line)
            if "begun" in report:
                self.has_begun = True
            elif "stays" in report:
                self.resident.stays = report["stays"]
                self.status = report["status"]
            elif "refusal" in report:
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
    """Gives the JSON that the command prints. Any exception meanwhile, such as that of Ctrl-C, ends the call."""
    answer = scratch / "answer.json"
    with _shown(progress) as show:
        status, commentary = _call([str(answer), *words], show)
        if status not in _ANSWERS:
            raise commentary.failure(status)
        show(1.0)
    try:
        return dict(json.loads(answer.read_bytes()))
    except (OSError, ValueError, TypeError):
        raise FlagstarError(f"{_launcher.command()[0]} did not answer as Flagstar does", status) from None


def _call(words: list[str], show: Callable[[float], object]) -> tuple[int, _Commentary]:
    show(0.0)
    while True:
        with _resident.lent() as resident:
            commentary = _Commentary(resident)
            try:
                resident.send(words)
                commentary.follow(_TICK_SECONDS)
                while commentary.status is None:
                    show(commentary.fraction)
                    commentary.follow(_TICK_SECONDS)
            except BaseException:
                # A process that does not answer this in time is ended.
                resident.send(None)
                commentary.follow(_CANCEL_SECONDS)
                raise
            # A process that was kept may have ended meanwhile, without taking the call.
            if commentary.has_begun or resident.is_new:
                return commentary.status, commentary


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
