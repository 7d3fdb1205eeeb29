"""One call of the command: from keywords to its words, and from its answer to notes and files."""

import contextlib
import os
import re
import tempfile
import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import _inputs, _keywords, _process
from ._problems import FlagstarError, FlagstarWarning
from ._results import Note


@dataclass(frozen=True)
class Answer:
    json: dict[str, Any]
    notes: list[Note]
    files: dict[str, bytes]


@contextlib.contextmanager
def calling(keywords: Mapping[str, Any]) -> Iterator["Call"]:
    with tempfile.TemporaryDirectory(prefix="flagstar-") as scratch:
        yield Call(keywords, Path(scratch))


def _plain(name: str, value: Any) -> Any:
    """A scalar of NumPy as Python's own, and a coordinate system of pyproj as its code."""
    if hasattr(value, "to_epsg"):
        if (code := value.to_epsg()) is None:
            raise FlagstarError(f"{name} must have an EPSG code, which {value.name} lacks; a frame may keep any system")
        return code
    return value.item() if getattr(value, "ndim", None) == 0 else value


class Call:
    def __init__(self, keywords: Mapping[str, Any], scratch: Path) -> None:
        self.options = {name: _plain(name, value) for name, value in keywords.items()}
        self._progress = self.options.pop("progress")
        self.scratch = scratch
        self.results = scratch / "results"
        self.results.mkdir()

    def run(self, command: str, operands: Iterable[object], depth: int) -> Answer:
        """Warnings name the caller's line, which is `depth` functions of the package away."""
        # With `=` and `--`, no text of the caller's can pass for an option.
        options = [word for name, value in self.options.items() for word in self._words(name, value)]
        words = [command, "--json", "--progress=json", *options, "--", *map(str, operands)]
        try:
            answer = _process.run(words, self.scratch, self._progress)
        except FlagstarError as error:
            raise FlagstarError(self._reworded(str(error)), error.status, error.code) from None
        said = [note for part in (answer, *answer.get("runs", [])) for note in part.get("notes", [])]
        if _inputs.ROW in getattr(self.options.get("demand"), "columns", ()):
            # The rows of its assignments come from the frame itself, whatever a file would call their columns.
            said = [note for note in said if not note["message"].startswith(str(self.results / "assignments"))]
        notes = list(dict.fromkeys(Note(note["code"], self._reworded(note["message"])) for note in said))
        notes += self._relabelling()
        for note in notes:
            warnings.warn(FlagstarWarning(note.message, note.code), stacklevel=depth + 2)
        folder = Path(os.path.expanduser(self.options.get("folder") or self.results))
        return Answer(answer, notes, {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()})

    def _relabelling(self) -> list[Note]:
        """The command takes `crs` as a correction, where a caller may mean it for bare pairs."""
        name = "demand" if self.options.get("region") is None else "region"
        own, stated = getattr(self.options.get(name), "crs", None), self.options.get("crs")
        if own is None or stated in (None, "planar") or own == stated:
            return []
        return [Note("relabelled", f"`crs` replaces the {name}'s own system, {own.name}, and converts nothing")]

    def _words(self, name: str, value: Any) -> Iterator[str]:
        option = "--" + name.replace("_", "-")
        if value is None or value is False:
            return
        if name in _keywords.INPUT_FILES:
            value = _inputs.as_file(name, value, self.scratch)
        elif name in _keywords.OUTPUT_FILES and _inputs.is_file(value):
            value = os.path.expanduser(value)
        elif name in _keywords.COMMA_SEPARATED and not isinstance(value, str):
            value = ",".join(map(str, value))
        elif isinstance(value, Mapping):
            value = [f"{key}={wanted}" for key, wanted in value.items()]
        for one in value if isinstance(value, Collection) and not isinstance(value, str) else [value]:
            yield option if one is True else f"{option}={one}"

    def _reworded(self, message: str) -> str:
        """The message with the caller's keywords in place of temporary files and options."""
        plain = re.sub(re.escape(f"{self.scratch}{os.sep}") + r"(?:results.)?(\w+)\.\w+", r"\1", message)

        plain = re.sub(f"(, | and ){_inputs.ROW}", "", plain)

        plain = re.sub(r"with a second (--[a-z-]+)", r"beside the column's name in \1", plain)

        def keyword(option: re.Match[str]) -> str:
            name = option[1].replace("-", "_")
            return f"`{name}`" if name in self.options else option[0]

        return re.sub(r"(?<![^ ('])--([a-z-]+)", keyword, plain)
