"""The bodies of the functions in `_commands.py`, which is generated. Each gets its function's arguments by name."""

from collections.abc import Mapping
from typing import Any

from . import _costs
from ._call import Call, calling
from ._inputs import as_file, is_file, is_frame, numbered
from ._keywords import IN_PLACE_OF_N
from ._problems import FlagstarError
from ._results import Result, Run, Stippling


def place(arguments: Mapping[str, Any]) -> Result:
    with calling(arguments) as call:
        del call.options["n"]
        n = arguments["n"]
        for other in IN_PLACE_OF_N:
            if n is not None and call.options[other] is not None:
                raise FlagstarError(f"`n` cannot go with `{other}`; give one of them")
        if n is None and call.options["goal"] != "cost" and all(call.options[other] is None for other in IN_PLACE_OF_N):
            raise FlagstarError('`n` is missing; give it, or a share to `cover`, or `goal="cost"` to have it chosen')
        return _result(call, "place", [] if n is None else [_count(n)])


def score(arguments: Mapping[str, Any]) -> Result:
    with calling(arguments) as call:
        return _result(call, "score", [as_file("points", call.options.pop("points"), call.scratch)])


def stipple(arguments: Mapping[str, Any]) -> Stippling:
    n, image = arguments["n"], arguments["image"]
    with calling(arguments) as call:
        del call.options["n"], call.options["image"]
        if arguments["output"] is None and arguments["format"] is None:
            call.options["output"] = call.results / "picture.svg"
        if isinstance(image, bytes):
            file = call.scratch / "image.bytes"
            file.write_bytes(image)
            image = file
        if not is_file(image):
            raise FlagstarError(f"image must be a path or the bytes of a file, not {type(image).__name__}")
        answer = call.run("stipple", [n, as_file("image", image, call.scratch)], depth=2)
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
    ids = _costs.write(call.options, call.scratch)
    _costs.move_weights_into_demand(call.options)
    demand: Any = None
    if call.options.pop("details") and call.options["folder"] is None:
        call.options["folder"] = call.results
        # The rows' numbers must not show in a file of the caller's.
        if is_frame(call.options["demand"]) and call.options["assignments"] is None:
            demand = call.options["demand"].copy()
            call.options["demand"] = numbered(demand)
    answer = call.run(command, operands, depth=3)
    runs = [Run(run) for run in answer.json.get("runs", [answer.json])]
    return Result(runs[-1].json, runs, answer.notes, answer.files, demand, ids)
