"""All that works with the standard library alone."""

import inspect
import json
import pickle
import re
import warnings

import flagstar
import pytest


def test_the_plain_case_gives_the_commands_points_and_score(command):
    printed = json.loads(command(5, 1.4, 1.0, "--json"))
    result = pickle.loads(pickle.dumps(flagstar.place(5, rectangle=(1.4, 1.0))))
    assert result.points == [tuple(point) for point in printed["points"]]
    assert (result.score.mean_distance, result.score.gap) == (printed["meanDistance"], printed["gap"])
    assert "<svg" in result._repr_svg_()
    assert flagstar.score(result.points, rectangle=(1.4, 1.0), details=False).score == result.score


@pytest.mark.parametrize("function", [flagstar.place, flagstar.score, flagstar.stipple])
def test_every_option_is_a_keyword_and_no_other(command, function):
    listed = re.findall(r"^  (?:-\w,| {3}) --([a-z-]+)", command(function.__name__, "--help"), re.MULTILINE)
    options = {option.replace("-", "_") for option in listed} - {"json", "quiet", "help", "version"}
    keywords = {name for name, one in inspect.signature(function).parameters.items() if one.kind == one.KEYWORD_ONLY}
    assert keywords - {"rectangle", "details"} == options


def test_a_range_has_a_run_for_each_count():
    result = flagstar.place(range(1, 4), rectangle=(1, 1), effort=0.1, details=False)
    assert [len(run.points) for run in result.runs] == [1, 2, 3]
    assert result.points == result.runs[-1].points


def test_a_range_skips_the_counts_that_the_loads_do_not_fit(examples):
    with pytest.warns(flagstar.FlagstarWarning, match="skipped the counts 0 to 2"):
        result = flagstar.place(
            range(4), demand=examples / "town-homes.csv", load="people", capacity=1200, details=False
        )
    assert [run.n for run in result.runs] == [3]
    assert result.score.unserved_weight == 0


def test_a_note_is_a_warning_at_the_callers_line(examples):
    with pytest.warns(flagstar.FlagstarWarning, match="with `weight` parcels") as caught:
        result = flagstar.place(2, demand=examples / "customers.csv", details=False)
    assert [(one.message.code, one.filename) for one in caught] == [("unweighted", __file__)]
    assert [note.code for note in result.notes] == ["unweighted"]


@pytest.mark.parametrize(
    "keywords, message",
    [
        ({"n": -1, "rectangle": (1, 1)}, "N must be"),
        ({"n": 2, "region": "--help"}, "^--help: no such file$"),
        ({"n": 2, "demand": [(0, 0), (1, 1)], "per_area": True, "clip": True}, "^`clip` needs `region`$"),
        ({"n": 1, "demand": [(0, 0), (1, float("nan"))]}, "^demand[:,] line 2"),
        ({"n": 1, "demand": [(0, 0), "12"]}, r"^demand\[1\] must be a pair"),
        ({"n": 2, "cover": 0.9}, "^`n` cannot go with `cover`"),
        ({"n": 1, "demand": 7}, "^demand must be a path"),
        ({"n": 1, "rectangle": 1.4}, "^rectangle must be a width and a height"),
        ({"n": range(2, 9, 2), "rectangle": (1, 1)}, "counts up by 1"),
    ],
)
def test_a_refusal_is_one_line_in_one_type(keywords, message):
    with pytest.raises(flagstar.FlagstarError, match=message) as caught:
        flagstar.place(**keywords)
    assert "\n" not in str(caught.value)


def test_a_doubt_has_a_code_that_accept_takes():
    job = {"n": 1, "demand": [(12.4, 41.9), (12.5, 41.8), (12.3, 41.7), (12.6, 41.95), (0, 0)], "crs": 4326}
    with pytest.raises(flagstar.FlagstarError, match="with `accept` zero-row$") as caught:
        flagstar.place(**job, accept="unlimited")
    assert pickle.loads(pickle.dumps(caught.value)).code == "zero-row"
    for accept in (caught.value.code, ["unlimited", "zero-row"], {"unlimited", "zero-row"}):
        with pytest.warns(flagstar.FlagstarWarning) as warned:
            flagstar.place(**job, accept=accept, details=False)
        assert "zero-row" in [one.message.code for one in warned]


def test_nested_lists_are_costs_with_a_row_for_each_demand():
    result = flagstar.place(1, costs=[[4, 7, 8], [12, 5, 8], [9, 20, 8]], weight=[10, 1, 1], details=False)
    assert (result.names, result.score.total_distance) == (["1"], 61)


def test_text_stays_text(tmp_path):
    title = "--json $(touch x) & <b>"
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        result = flagstar.place(1, rectangle=(1, 1), title=title, output=tmp_path / "é ß.csv")
    assert "--json $(touch x) &amp; &lt;b" in result._repr_svg_()
    assert (tmp_path / "é ß.csv").read_text().startswith("x,y,")


def test_an_image_may_be_a_path_or_bytes(command, examples):
    image = examples / "sphere.png"
    printed = [tuple(map(float, line.split(","))) for line in command("stipple", 50, image).splitlines()]
    assert flagstar.stipple(50, image).points == printed
    assert "<svg" in flagstar.stipple(50, image.read_bytes())._repr_svg_()
    plot = flagstar.stipple(50, image, size="20cm", dot_size="5mm", line=True)
    assert (plot.dot_size, repr(plot)) == (0.5, "<Stippling: 50 dots on 20 by 20 cm>")


@pytest.mark.parametrize("launcher, message", [("/no/such", "FLAGSTAR is /no/such"), ("true", "did not answer")])
def test_a_wrong_launcher_is_named(monkeypatch, launcher, message):
    monkeypatch.setenv("FLAGSTAR", launcher)
    with pytest.raises(flagstar.FlagstarError, match=message):
        flagstar.place(1, rectangle=(1, 1))
