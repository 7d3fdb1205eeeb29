"""Turns the caller's geometries and tables into files. The command reads them, and judges them."""

import csv
import json
import math
import os
import re
import warnings
from collections.abc import Iterable, Mapping
from decimal import Decimal
from numbers import Real
from pathlib import Path
from typing import Any, Protocol

from ._problems import FlagstarError

File = str | os.PathLike[str]


class Geometric(Protocol):
    """A Shapely geometry, a GeoSeries or a GeoDataFrame."""

    @property
    def __geo_interface__(self) -> Any: ...


Data = File | Geometric | Mapping[str, Any] | Iterable[Any]

# Leads each assignment back to its row of the caller's frame.
ROW = "flagstar_row"

# In a text, 2.873 may have a mark that groups thousands. With one more 0 it has only the reading that a float has.
_THREE_DECIMALS = re.compile(r"\.\d{3}(?![\de])")


def is_file(data: object) -> bool:
    return isinstance(data, str | os.PathLike)


def is_frame(data: object) -> bool:
    return hasattr(data, "to_csv") and hasattr(data, "columns")


def is_series(data: object) -> bool:
    return hasattr(data, "to_frame") and hasattr(data, "index")


def as_file(name: str, data: Any, scratch: Path) -> str:
    """A file that holds the data. One that is made here has no coordinate system unless the data has."""
    if is_file(data):
        return str(os.path.expanduser(data))
    if hasattr(data, "crs") and not hasattr(data, "to_file"):
        import geopandas

        data = geopandas.GeoSeries(data)
    if hasattr(data, "to_file"):
        return _write_layer(name, data if is_frame(data) else data.to_frame("geometry"), scratch)
    if is_frame(data):
        return _write_table(name, data, scratch)
    if isinstance(data, Mapping):
        return _write_text(scratch / f"{name}.geojson", json.dumps(data, default=_as_json))
    if hasattr(data, "wkt"):
        data = [data]
    if not isinstance(data, Iterable) or isinstance(data, bytes):
        raise FlagstarError(
            f"{name} must be a path, a geometry, a frame or pairs of x and y, not {type(data).__name__}"
        )
    rows = list(data)
    if all(hasattr(row, "wkt") for row in rows):
        return _write_text(scratch / f"{name}.wkt", "\n".join(row.wkt for row in rows))
    if all(isinstance(row, str | Real) for row in rows):
        return _write_text(scratch / f"{name}.txt", "".join(f"{row}\n" for row in rows))
    return _write_pairs(name, rows, scratch)


def as_numbers(name: str, row: Any) -> str:
    """The cells of a line of CSV, each after a comma, with every digit."""
    values = row.tolist() if hasattr(row, "tolist") else row
    try:
        cells = [repr(math.nan if value is None else float(value)) for value in values]
    except (TypeError, ValueError) as error:
        raise FlagstarError(f"{name} must have only numbers: {error}") from None
    return _THREE_DECIMALS.sub(r"\g<0>0", ",".join(["", *cells]))


def numbered(frame: Any) -> Any:
    """As text, so that the numbers are never taken for weights."""
    return frame.assign(**{ROW: [f"r{row}" for row in range(len(frame))]})


def _as_json(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else str(value)


def with_names(name: str, frame: Any) -> Any:
    """The frame with its index as columns, unless that only counts the rows."""
    labels = [level for level in frame.index.names if level is not None and level not in frame.columns]
    if labels:
        frame = frame.reset_index(labels)
    elif frame.index.names == [None] and "index" not in frame and list(frame.index) != list(range(len(frame))):
        frame = frame.reset_index()
    table = frame.reset_index(drop=True).rename(columns=str)
    if table.columns.has_duplicates:
        raise FlagstarError(f"{name} has two columns named {table.columns[table.columns.duplicated()][0]}; rename one")
    return table


def _write_layer(name: str, frame: Any, scratch: Path) -> str:

    table = with_names(name, frame)
    spare = [column for column in table.select_dtypes("geometry") if column != table.active_geometry_name]
    file = scratch / f"{name}.gpkg"
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "'crs' was not provided")
            # The caller's own `fid` or `geom` must stay an ordinary column.
            table.drop(columns=spare).to_file(
                file, index=False, FID="flagstar_fid", GEOMETRY_NAME="flagstar_geom", SPATIAL_INDEX="NO"
            )
    except Exception as error:  # Each of GeoPandas' engines has its own.
        raise FlagstarError(f"{name} could not be saved as a GeoPackage: {error}") from error
    return str(file)


def _write_table(name: str, frame: Any, scratch: Path) -> str:
    file = scratch / f"{name}.csv"
    table = with_names(name, frame)
    for column in table:
        _show_decimal_mark(table, column)
    # Quotes keep a name such as `# 1` from being taken for a comment.
    table.to_csv(file, index=False, quoting=csv.QUOTE_NONNUMERIC, encoding="utf-8-sig")
    return str(file)


def _show_decimal_mark(table: Any, column: str) -> None:
    """Sees to it that the first fraction of a column has one reading, which settles that of the others."""
    import pandas

    if pandas.api.types.infer_dtype(table[column]) in ("floating", "mixed-integer-float", "decimal"):
        row, text = next(((row, str(one)) for row, one in enumerate(table[column].array) if "." in str(one)), (0, ""))
        if _THREE_DECIMALS.search(text):
            table[column] = table[column].astype(object)
            table.loc[row, column] = Decimal(text + "0")


def _write_pairs(name: str, rows: list[Any], scratch: Path) -> str:
    lines = []
    for index, row in enumerate(rows):
        try:
            x, y = [row] if isinstance(row, str) else list(row)
            lines.append(as_numbers(name, [float(x), float(y)])[1:] + "\n")
        except (TypeError, ValueError):
            raise FlagstarError(f"{name}[{index}] must be a pair of x and y, not {row!r}") from None
    return _write_text(scratch / f"{name}.csv", "".join(lines))


def _write_text(file: Path, text: str) -> str:
    file.write_text(text, encoding="utf-8")
    return str(file)
