"""Writes the caller's costs as a table that the command reads, with the names by which it knows the other inputs."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from ._inputs import as_file, as_numbers, is_file, is_frame, is_series, with_names
from ._problems import FlagstarError

_MATRIX = "costs must be a path, a frame, or a matrix with a row for each demand and a column for each candidate"
# These two agree with the command's MatrixLayout and KeyColumns.
_SITES = re.compile(r"(?i)(sites?|candidates?|facility|facilities|depots?|warehouses?)([_ ]?(id|name))?")
_KEY = re.compile(r"(?i).*id_?|(.*[_ ])?(code|ref|no|nr)")


def write(options: dict[str, Any], scratch: Path) -> list[list[Any]]:
    """Puts a file in place of the costs among the options. Returns lists of ids, in the types that the caller gave."""
    costs = options["costs"]
    if costs is None or is_file(costs):
        return []
    if is_series(costs) and costs.index.nlevels > 1:
        costs = costs.to_frame()
    if not is_frame(costs):
        return _write_matrix(_rows_of(costs), None, None, options, scratch)
    import pandas

    # The table of r5py is a GeoDataFrame, though it has no geometry.
    shapes = [name for name, kind in costs.dtypes.items() if name == "geometry" or kind.name == "geometry"]
    table = pandas.DataFrame(costs).drop(columns=shapes)
    if options["cost_columns"] is None and _is_matrix(table, options):
        if _SITES.fullmatch(str(table.index.name)) or table.columns.names[-1] == "demand":
            table = table.set_axis(table.columns.get_level_values(-1), axis="columns").T
        rows = table.to_numpy(dtype=float, na_value=math.nan)
        return _write_matrix(rows, list(table.index), list(table.columns.get_level_values(-1)), options, scratch)
    # What is left of the rows' numbers after a filter would pass for the ids of a matrix.
    is_count = table.index.names == [None] and table.index.inferred_type == "integer"
    table = (table.reset_index(drop=True) if is_count else table).replace(math.inf, math.nan)
    options["costs"] = as_file("costs", table, scratch)
    columns = (column for _, column in with_names("costs", table).items() if column.dtype.kind != "f" or _whole(column))
    return [column.drop_duplicates().tolist() for column in columns]


def _whole(column: Any) -> bool:
    return bool(column.notna().all() and (column == column.round()).all())


def _is_matrix(table: Any, options: Mapping[str, Any]) -> bool:
    """Whether a frame's index and columns are ids. Any other has its ids in cells, and is written as it is."""
    if table.empty or table.index.nlevels > 1 or table.index.has_duplicates:
        return False
    if any(kind.kind not in "iuf" for kind in table.dtypes):
        return False
    if table.columns.name or table.columns.inferred_type != "string" or table.index.inferred_type != "integer":
        return True
    candidates = options["candidates"]
    if is_frame(candidates):
        cells = with_names("candidates", candidates).items()
        if any(set(table.columns) <= set(map(str, column)) for _, column in cells):
            return True
    # Pairs start with two ids, of which the first repeats and the two together do not.
    ends = table.iloc[:, :2]
    are_ids = all(_whole(column) for _, column in ends.items()) and not ends.duplicated().any()
    return not (are_ids and ends.iloc[:, 0].duplicated().any())


def _rows_of(matrix: Any) -> Any:
    if hasattr(matrix, "toarray"):
        raise FlagstarError(
            "costs is a sparse matrix, whose gaps may mean 0 or no way; give a dense one, inf for no way"
        )
    if not isinstance(matrix, Iterable) or isinstance(matrix, bytes | Mapping) or getattr(matrix, "ndim", 2) != 2:
        raise FlagstarError(_MATRIX)
    # A row of numpy.matrix is a matrix again.
    rows: Any = getattr(matrix, "A", matrix) if hasattr(matrix, "ndim") else list(matrix)
    if len(rows) == 0 or any(isinstance(row, str | Mapping) or not hasattr(row, "__len__") for row in rows):
        raise FlagstarError(_MATRIX)
    return rows


def _write_matrix(
    rows: Any, index: list[Any] | None, columns: list[Any] | None, options: dict[str, Any], scratch: Path
) -> list[list[Any]]:
    width = len(rows[0]) if columns is None else len(columns)
    demand = _names(index, len(rows), "rows", "demand", "demand_id", options)
    sites = _names(columns, width, "columns", "candidates", "candidate_id", options)
    header, weights = list(sites), []
    if options["demand"] is None and _has_values(options["weight"]):
        weights = _weights_for(options["weight"], index, len(rows))
        options["weight"] = _free_name(sites)
        header.append(options["weight"])
    options["costs"] = scratch / "costs.csv"
    with options["costs"].open("w", encoding="utf-8-sig") as file:
        file.write(",".join(["", *map(_quoted, header)]) + "\n")
        for at, row in enumerate(rows):
            if len(row) != width:
                raise FlagstarError(f"costs[{at}] has {len(row)} costs, and costs[0] has {width}")
            line = as_numbers(f"costs[{at}]", row).replace(",inf", ",") + as_numbers("weight", weights[at : at + 1])
            file.write(_quoted(demand[at]) + line.replace(",nan", ",") + "\n")
    return [demand, sites]


def _names(
    labels: list[Any] | None, count: int, axis: str, keyword: str, id_keyword: str, options: dict[str, Any]
) -> list[Any]:
    """What the table must call its rows or columns, to join them to the input that `keyword` names."""
    data: Any = options[keyword]
    numbers = list(range(1, count + 1))
    if data is None or is_file(data) or isinstance(data, Mapping):
        if labels is None and data is not None:
            raise FlagstarError(
                f"the {axis} of costs have no names to join to {keyword}; give {keyword} as a frame in the same order,"
                " or costs as a DataFrame with ids"
            )
        return numbers if labels is None else labels
    if not hasattr(data, "__len__"):
        data = options[keyword] = [data] if hasattr(data, "wkt") else list(data)
    own = _ids_of(options, keyword, id_keyword)
    if labels is not None and own is not None and {_text(label) for label in labels} <= {_text(name) for name in own}:
        return labels
    names = own or list(range(1, len(data) + 1))
    if labels is not None:
        index = list(data.index) if is_frame(data) or is_series(data) else []
        if len(index) == count and set(index) == set(labels):
            return list(map(dict(zip(index, names, strict=True)).get, labels))
        if labels != list(range(len(names))):
            return labels
    if len(names) != count:
        raise FlagstarError(
            f"costs has {count} {axis}, and {keyword} has {len(names)};"
            " it needs a row for each demand and a column for each candidate"
        )
    return names


def _ids_of(options: dict[str, Any], keyword: str, id_keyword: str) -> list[Any] | None:
    """A frame's ids, if it has any. The command is told their column, so that it cannot take another."""
    data = options[keyword]
    if not is_frame(data):
        return None
    table = with_names(keyword, data)
    if options[id_keyword] is None:
        usual = ["id", *(name for name in table if name.lower() == "id"), str(data.index.name or "")]
        # The command could not tell the rows' numbers from a key that has the same numbers in another order.
        numbers = set(map(str, range(1, len(table) + 1)))
        usual += [name for name in table if _KEY.fullmatch(name) and set(map(_text, table[name])) == numbers]
        options[id_keyword] = next((name for name in usual if name in table), None)
    return table[options[id_keyword]].tolist() if options[id_keyword] in table else None


def _has_values(weight: object) -> bool:
    return isinstance(weight, Iterable) and not isinstance(weight, str)


def _weights_for(weight: Any, labels: Sequence[Any] | None, count: int) -> list[Any]:
    """A weight for each row: by its label if the weights have labels too, and otherwise in their order."""
    if isinstance(weight, Mapping) or (is_series(weight) and labels is not None):
        if labels is not None and list(weight.keys()) != list(labels) and all(label in weight for label in labels):
            return [weight[label] for label in labels]
        if list(weight.keys()) not in (list(labels or []), list(range(count))):
            raise FlagstarError("weight has other labels than the demand's rows; give a list to take it in order")
    values = list(weight.values()) if isinstance(weight, Mapping) else list(weight)
    if len(values) != count:
        raise FlagstarError(f"weight has {len(values)} numbers for {count} rows of demand")
    return values


def move_weights_into_demand(options: dict[str, Any]) -> None:
    """Makes weights that are given as numbers a column of the demand."""
    weight, demand = options["weight"], options["demand"]
    if not _has_values(weight):
        return
    if hasattr(demand, "to_file") and not is_frame(demand):
        demand = demand.to_frame("geometry")
    if not is_frame(demand):
        raise FlagstarError("weight must name a column, unless demand is a frame, or costs is a matrix without it")
    options["weight"] = _free_name(demand.columns)
    options["demand"] = demand.assign(**{options["weight"]: _weights_for(weight, list(demand.index), len(demand))})


def _free_name(taken: Iterable[Any]) -> str:
    name, names = "weight", {str(other).lower() for other in taken}
    while name in names:
        name += "_"
    return name


def with_own_type(names: Any, ids: Iterable[list[Any]]) -> Any:
    """A result's column of names as numbers, if that is what the caller's ids are."""
    used = set(names.dropna()) - {""}
    spellings = [{_text(one): one for one in some} for some in ids]
    sources = [source for source in spellings if used and used <= source.keys()]
    if not sources or not all(type(source[name]) in (int, float) for source in sources for name in used):
        return names
    import pandas

    # An unserved row has no site, which must not turn whole numbers into floats.
    typed = pandas.array([sources[0].get(name) for name in names])
    return typed if typed.isna().any() else typed.to_numpy()


def _text(name: Any) -> str:
    return str(int(name) if isinstance(name, float) and name.is_integer() else name)


def _quoted(name: Any) -> str:
    return '"' + _text(name).replace('"', '""') + '"'
