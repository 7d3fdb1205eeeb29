"""The commands, with a keyword for each of their options."""

from collections.abc import Mapping
from typing import Any, Literal

from ._call import Call, calling
from ._inputs import Data, File, as_file, is_file, is_frame, numbered
from ._problems import FlagstarError
from ._process import Progress
from ._results import Result, Run, Stippling

Conditions = Mapping[str, object] | str | list[str]
Crs = int | str
Format = Literal["plain", "csv", "geojson", "gpkg", "xlsx", "kml", "kmz", "gpx", "svg", "png"]
Length = float | str


def place(
    n: int | range | None = None,
    *,
    rectangle: tuple[float, float] | None = None,
    region: Data | None = None,
    layer: str | None = None,
    where: Conditions | None = None,
    crs: Crs | None = None,
    each: bool = False,
    demand: Data | None = None,
    weight: str | None = None,
    per_area: bool = False,
    clip: bool = False,
    demand_layer: str | None = None,
    demand_where: Conditions | None = None,
    demand_id: str | None = None,
    fixed: Data | None = None,
    encoding: str | None = None,
    candidates: Data | None = None,
    candidate_id: str | None = None,
    costs: Data | None = None,
    cost_columns: tuple[str, str, str] | None = None,
    roads: File | None = None,
    travel: Literal["car", "bike", "foot"] | None = None,
    measure: Literal["time", "distance"] | None = None,
    direction: Literal["to-site", "from-site"] | None = None,
    goal: Literal["mean", "farthest", "coverage"] | None = None,
    within: Length | None = None,
    equal_shares: bool = False,
    capacity: float | str | tuple[float, str] | None = None,
    min_load: float | str | tuple[float, str] | None = None,
    load: str | None = None,
    max_distance: Length | None = None,
    margin: Length | None = None,
    cover: float | str | None = None,
    count_from: str | None = None,
    one_per: float | None = None,
    symmetry: Literal["left-right", "top-bottom", "both", "half-turn"] | None = None,
    samples_per_cell: int | None = None,
    order: Literal["walk"] | None = None,
    decimals: int | None = None,
    seed: int | None = None,
    prove: bool = False,
    effort: float | None = None,
    threads: int | None = None,
    units: Literal["m", "km", "mi", "ft"] | None = None,
    to_crs: Crs | None = None,
    output: File | None = None,
    format: Format | None = None,
    cells: File | None = None,
    assignments: File | None = None,
    report: File | None = None,
    folder: File | None = None,
    title: str | None = None,
    label: str | None = None,
    details: bool = True,
    progress: Progress = None,
) -> Result:
    """Places `n` points in a `rectangle` or a `region`, or for a `demand`; `range(2, 13)` gives a run for each count.

    Inputs are paths, Shapely geometries, frames, GeoJSON objects or pairs of x and y. A length is a number or a text
    such as "40km". The keywords are the options of `flagstar place`, with `_` for `-`, and these:

    details: whether to keep the sites, cells, assignments and map. A very large run is quicker without.
    progress: a function that gets the fraction done, ten times a second, and may raise to end the run; or whether
        to show a line on standard error. By default a terminal and a notebook get that line.
    """
    with calling(locals()) as call:
        del call.options["n"]
        for other in ("cover", "count_from", "one_per"):
            if n is not None and call.options[other] is not None:
                raise FlagstarError(f"`n` cannot go with `{other}`; give one of them")
        return _result(call, "place", [] if n is None else [_count(n)])


def score(
    points: Data,
    *,
    rectangle: tuple[float, float] | None = None,
    region: Data | None = None,
    layer: str | None = None,
    where: Conditions | None = None,
    crs: Crs | None = None,
    each: bool = False,
    demand: Data | None = None,
    weight: str | None = None,
    per_area: bool = False,
    clip: bool = False,
    demand_layer: str | None = None,
    demand_where: Conditions | None = None,
    demand_id: str | None = None,
    fixed: Data | None = None,
    encoding: str | None = None,
    candidates: Data | None = None,
    candidate_id: str | None = None,
    costs: Data | None = None,
    cost_columns: tuple[str, str, str] | None = None,
    roads: File | None = None,
    travel: Literal["car", "bike", "foot"] | None = None,
    measure: Literal["time", "distance"] | None = None,
    direction: Literal["to-site", "from-site"] | None = None,
    goal: Literal["mean", "farthest", "coverage"] | None = None,
    within: Length | None = None,
    equal_shares: bool = False,
    capacity: float | str | tuple[float, str] | None = None,
    min_load: float | str | tuple[float, str] | None = None,
    load: str | None = None,
    max_distance: Length | None = None,
    margin: Length | None = None,
    grid: int | None = None,
    prove: bool = False,
    effort: float | None = None,
    threads: int | None = None,
    units: Literal["m", "km", "mi", "ft"] | None = None,
    to_crs: Crs | None = None,
    output: File | None = None,
    format: Format | None = None,
    cells: File | None = None,
    assignments: File | None = None,
    report: File | None = None,
    folder: File | None = None,
    title: str | None = None,
    label: str | None = None,
    details: bool = True,
    progress: Progress = None,
) -> Result:
    """Scores anyone's points exactly. The keywords are those of `place`, and the options of `flagstar score`."""
    with calling(locals()) as call:
        return _result(call, "score", [as_file("points", call.options.pop("points"), call.scratch)])


def stipple(
    n: int,
    image: File | bytes,
    *,
    dot_size: float | None = None,
    gamma: float | None = None,
    invert: bool = False,
    order: Literal["rows", "walk"] | None = None,
    effort: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    output: File | None = None,
    format: Literal["plain", "svg", "png"] | None = None,
    progress: Progress = None,
) -> Stippling:
    """Shows a PNG or JPEG image in `n` dots. Without an `output`, the result keeps the picture for a notebook."""
    with calling(locals()) as call:
        del call.options["n"], call.options["image"]
        if output is None and format is None:
            call.options["output"] = call.results / "picture.svg"
        if isinstance(image, bytes):
            file = call.scratch / "image.bytes"
            file.write_bytes(image)
            image = file
        if not is_file(image):
            raise FlagstarError(f"image must be a path or the bytes of a file, not {type(image).__name__}")
        answer = call.run("stipple", [n, as_file("image", image, call.scratch)], depth=1)
        return Stippling(answer.json, answer.notes, answer.files)


def _count(n: int | range) -> str:
    if not isinstance(n, range):
        return str(n)
    if n.step != 1 or not n:
        raise FlagstarError(f"n must be a range that counts up by 1, not {n}")
    return f"{n[0]}..{n[-1]}"


def _result(call: Call, command: str, operands: list[Any]) -> Result:
    rectangle = call.options.pop("rectangle")
    try:
        if rectangle is not None:
            width, height = [rectangle] if isinstance(rectangle, str) else list(rectangle)
            operands += [width, height]
    except (TypeError, ValueError):
        raise FlagstarError(f"rectangle must be a width and a height, as in (1.4, 1.0), not {rectangle!r}") from None
    demand: Any = None
    if call.options.pop("details") and call.options["folder"] is None:
        call.options["folder"] = call.results
        # The rows' numbers must not show in a file of the caller's.
        if is_frame(call.options["demand"]) and call.options["assignments"] is None:
            demand = call.options["demand"].copy()
            call.options["demand"] = numbered(demand)
    answer = call.run(command, operands, depth=2)
    runs = [Run(run) for run in answer.json.get("runs", [answer.json])]
    return Result(runs[-1].json, runs, answer.notes, answer.files, demand)
