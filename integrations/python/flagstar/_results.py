"""What the functions return."""

import io
import re
import tempfile
import warnings
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ._costs import with_own_type
from ._inputs import ROW
from ._problems import FlagstarError, FlagstarWarning

if TYPE_CHECKING:
    from geopandas import GeoDataFrame

Point = tuple[float, float]

# Flagstar's own columns of numbers, in the tables of the sites and of the assignments.
_NUMBERS = {
    *("n", "point", "weight", "load", "mean_distance", "max_distance", "covered", "utilisation"),
    *("site_cost", "travel_cost", "attending", "weight_won", "step", "goal_value", "gain"),
    *("site", "distance", "second_distance", "today_site", "today_distance", "attendance", "market_share"),
}


@dataclass(frozen=True)
class Note:
    code: str
    message: str


@dataclass(frozen=True)
class Score:
    """How well the sites serve. A figure that does not apply, or is not known, is None."""

    count: int
    mean_distance: float
    max_distance: float
    lower_bound: float | None
    gap: float | None
    optimal: bool
    unit: str | None
    outside: int
    covered: float | None
    goal_bound: float | None
    total_distance: float | None
    total_weight: float | None
    unserved_weight: float | None = None
    total_cost: float | None = None
    site_cost: float | None = None
    travel_cost: float | None = None
    attendance: float | None = None
    market_share: float | None = None


@dataclass(frozen=True, repr=False)
class Run:
    """One arrangement. `json` has every field that the command prints for it."""

    json: dict[str, Any]

    @cached_property
    def points(self) -> list[Point]:
        """The new points, with the command's digits. Empty after `score`, and for sites without coordinates."""
        return _points_in(self.json)

    @property
    def n(self) -> int | None:
        """The number of new sites in a run of a range, which skips the counts that the demand does not fit."""
        return self.json.get("n")

    @property
    def names(self) -> list[str | None]:
        """The names of the chosen candidates."""
        return list(self.json.get("sites", []))

    @property
    def score(self) -> Score:
        return _score_in(self.json)

    @property
    def today(self) -> Score | None:
        """The score of the sites that are open now, if there are any. It has no bounds."""
        if "today" not in self.json:
            return None
        return _score_in({"optimal": False, "outside": 0, "unit": self.json["unit"]} | self.json["today"])

    @property
    def opened(self) -> list[str]:
        """With `status`, the names of the candidates that open."""
        return list(self.json.get("opened", []))

    @property
    def closed(self) -> list[str]:
        """With `status`, the names of the candidates that close."""
        return list(self.json.get("closed", []))

    @property
    def moved_weight(self) -> float | None:
        """The weight whose site is not the one that it has today."""
        return self.json.get("movedWeight")

    @property
    def steps(self) -> list[dict[str, Any]]:
        """With `order="gain"`, a row for each new site in the order to build them, ready for a DataFrame."""
        return [_as_row(step) for step in self.json.get("steps", [])]

    @property
    def groups(self) -> list[dict[str, Any]]:
        """With `group_by`, a row of figures for each group, ready for a DataFrame. Today's begin with `today_`."""
        return [_as_row(group) for group in self.json.get("groups", [])]

    def __repr__(self) -> str:
        score = self.score
        distance = f"{score.mean_distance:.6g} {score.unit or ''}".rstrip()
        return f"<{type(self).__name__}: {score.count} sites, mean distance {distance}>"


@dataclass(frozen=True, repr=False)
class Result(Run):
    """The answer of `place` or `score`. For a range it is the last of the `runs`, and its frames hold them all."""

    runs: list[Run]
    notes: list[Note]
    files: dict[str, bytes]
    _demand: Any = field(default=None, compare=False)
    _ids: list[list[Any]] = field(default_factory=list, compare=False)

    @cached_property
    def sites(self) -> "GeoDataFrame":
        """The new and the fixed sites, each with its load and its distances."""
        return self._frame("points", "sites")

    @cached_property
    def cells(self) -> "GeoDataFrame":
        """The area that each site serves. Along roads or by a table of costs there is none."""
        return self._frame("cells", "cells")

    @cached_property
    def assignments(self) -> "GeoDataFrame":
        """The demand's rows with their `site` and `distance`. Those of a frame keep its index and its types."""
        table = self._frame("assignments", "assignments")
        if "site_2" in table or "distance_2" in table:
            message = "the demand has its own `site` or `distance`, so the answer's column has a number after that name"
            warnings.warn(FlagstarWarning(message, "renamed"), stacklevel=3)
        if self._demand is None:
            if "id" in table and table["id"].dtype.kind == "O":
                table["id"] = with_own_type(table["id"], self._ids)
            return table
        rows = self._demand.iloc[[int(row[1:]) for row in table[ROW]]].copy()
        for added in table.columns[table.columns.get_loc(ROW) + 1 :]:
            if table[added].dtype.name != "geometry":
                rows[added] = table[added].array
        # A MultiPoint has become a row for each point, and the system may be another.
        return rows.set_geometry(table.geometry.array) if hasattr(table, "to_file") else rows

    def _frame(self, stem: str, name: str) -> "GeoDataFrame":
        frame = self._read(stem, name)
        for names in {"site_name", "today_site_name"}.intersection(frame.columns):
            frame[names] = with_own_type(frame[names], self._ids)
        return frame

    def _read(self, stem: str, name: str) -> "GeoDataFrame":
        if not self.files:
            raise FlagstarError(f"the {name} were not kept, as the call had details=False")
        try:
            import geopandas
            import pandas
        except ImportError:
            raise FlagstarError(f"the {name} are a GeoDataFrame; install GeoPandas: pip install geopandas") from None
        if table := self.files.get(f"{stem}.csv"):
            # Only Flagstar's own columns are numbers for certain, and a name such as 007 or NA must stay as it is.
            frame = pandas.read_csv(io.BytesIO(table), dtype=str, keep_default_na=False)
            return frame.apply(_typed)
        if layer := self.files.get(f"{stem}.gpkg"):
            # GDAL warns of a GeoPackage that has no such name.
            with tempfile.TemporaryDirectory(prefix="flagstar-") as scratch:
                file = Path(scratch, f"{stem}.gpkg")
                file.write_bytes(layer)
                frame = geopandas.read_file(file)
            is_planar = frame.crs is not None and frame.crs.name == "Undefined Cartesian SRS"
            return frame.set_crs(None, allow_override=True) if is_planar else frame
        raise FlagstarError(f"this question has no {name}")

    def _repr_svg_(self) -> str | None:
        """Shows the map in a notebook."""
        return _picture_in(self.files)


@dataclass(frozen=True, repr=False)
class Stippling:
    """The answer of `stipple`."""

    json: dict[str, Any]
    notes: list[Note]
    files: dict[str, bytes]

    @cached_property
    def points(self) -> list[Point]:
        """The dots, from the top left corner, in pixels or in the unit of `size`."""
        return _points_in(self.json)

    @property
    def dot_size(self) -> float:
        return float(self.json["dotSize"])

    def _repr_svg_(self) -> str | None:
        return _picture_in(self.files)

    def __repr__(self) -> str:
        page = f"{self.json['width']} by {self.json['height']} {self.json.get('unit', 'pixels')}"
        return f"<Stippling: {self.json['count']} dots on {page}>"


def _typed(column: Any) -> Any:
    if column.name in ("fixed", "covered") and column.isin(["true", "false"]).all():
        return column == "true"
    if column.name in _NUMBERS:
        import pandas

        numbers = pandas.to_numeric(column, errors="coerce")
        return numbers if (numbers.notna() | (column == "")).all() else column
    return column


def _score_in(answer: dict[str, Any]) -> Score:
    return Score(**{name: answer.get(_in_json(name)) for name in Score.__dataclass_fields__})  # type: ignore[arg-type]


def _as_row(fields: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """A JSON object under Python's names, with the fields of any inner object beside its own."""
    row: dict[str, Any] = {}
    for key, value in fields.items():
        name = prefix + re.sub("([A-Z])", r"_\1", key).lower()
        row |= _as_row(value, name + "_") if isinstance(value, dict) else {name: value}
    return row


def _points_in(answer: dict[str, Any]) -> list[Point]:
    return [(float(x), float(y)) for x, y in answer.get("points", [])]


def _picture_in(files: dict[str, bytes]) -> str | None:
    return files["picture.svg"].decode() if "picture.svg" in files else None


def _in_json(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)
