"""Costs and weights in the forms that NumPy, pandas and r5py give them."""

import flagstar
import geopandas
import numpy
import pandas
import pytest
import shapely

pytestmark = [pytest.mark.filterwarnings("error"), pytest.mark.filterwarnings("ignore:.*(no way|are taken from)")]

# The last column is the best for equal weights, with a total of 32. For PEOPLE the first is, with 70.
MINUTES = numpy.array([[4, 7, 8], [12, numpy.inf, 8], [9, 20, 8], [9, numpy.nan, 8]])
PEOPLE = [10, 1, 1, 1]


def places(count, **columns):
    return geopandas.GeoDataFrame(columns, geometry=[shapely.Point(1000 * at, 500) for at in range(count)])


def test_a_frame_of_candidates_gives_a_matrix_its_statuses_and_site_costs():
    lots = pandas.DataFrame({"id": [10, 20, 30], "state": ["open", "open", None], "rent": [1, 30, 2]})
    plan = flagstar.place(costs=[[1, 7, 8], [12, 5, 6]], candidates=lots, status="state", goal="cost", site_cost="rent")
    assert (plan.opened, plan.closed, plan.today.total_cost, plan.score.total_cost) == (["30"], ["20"], 37, 10)
    assert plan.assignments.today_site_name.tolist() == [10, 20]
    assert plan.assignments.today_site.fillna(0).tolist() == [1, 0]


def test_a_matrix_alone_is_numbered_from_one():
    result = flagstar.place(1, costs=MINUTES)
    assert (result.sites.site_name.tolist(), result.score.total_distance) == ([3], 32)
    assert result.assignments.id.tolist() == [1, 2, 3, 4]
    assert flagstar.place(1, costs=MINUTES, weight=numpy.array(PEOPLE)).score.total_distance == 70
    with pytest.warns(flagstar.FlagstarWarning):
        scored = flagstar.score([2], costs=MINUTES)
    assert scored.score.unserved_weight == 2
    assert scored.assignments.site_name.dtype == "Int64"


@pytest.mark.parametrize("form", [numpy.asarray, pandas.DataFrame, numpy.ndarray.tolist, numpy.ma.masked_invalid])
def test_a_matrix_follows_the_order_of_the_frames_whatever_their_ids(form):
    homes, lots = places(4, ID=[4, 3, 2, 1]), places(3, id=[3.0, 1.0, 2.0], lot=["a", "b", "c"])
    result = flagstar.place(1, costs=form(MINUTES), demand=homes, weight=PEOPLE, candidates=lots)
    assert (result.sites.lot.tolist(), result.sites.site_name.tolist()) == (["a"], [3.0])
    assert result.assignments["distance"].tolist() == [4, 12, 9, 9]


@pytest.mark.parametrize("sites", [["007", 'a "b", c', "NA"], [30, 10, 20]])
def test_a_wide_frame_is_joined_by_its_labels(sites):
    wide = pandas.DataFrame(MINUTES, index=[14, 13, 12, 11], columns=sites)
    people = pandas.Series(PEOPLE, wide.index).sort_index()
    alone = flagstar.place(1, costs=wide, weight=people)
    assert (alone.sites.site_name.tolist(), alone.score.total_distance) == (sites[:1], 70)
    assert alone.assignments.id.tolist() == [14, 13, 12, 11]
    homes = places(4).set_axis(people.index)
    for lots in (places(3, id=sites[::-1]), places(3, lot=sites[::-1]).set_index("lot")):
        joined = flagstar.place(1, costs=wide, demand=homes, weight=people, candidates=lots)
        assert (joined.points, joined.sites.site_name.tolist()) == ([(2000, 500)], sites[:1])
        assert joined.assignments["distance"].to_dict() == {14: 4, 13: 12, 12: 9, 11: 9}


def test_whole_numbers_are_a_matrix_or_pairs_as_they_look():
    wide = pandas.DataFrame([[4, 7, 8], [12, 5, 8], [9, 20, 8]], columns=["A", "B", "C"])
    assert flagstar.place(1, costs=wide, weight=[10, 1, 1]).names == ["A"]
    pairs = pandas.DataFrame({"site": [5, 5, 6, 6, 7], "demand": [1, 2, 1, 2, 1], "cost": [4, 7, 3, 9, 0]})
    assert flagstar.place(1, costs=pairs[pairs.site != 7].iloc[::-1]).sites.site_name.tolist() == [5]


@pytest.mark.parametrize("geometry", [{}, {"geometry": [None] * 12}])
def test_the_table_of_r5py_goes_from_the_demand_to_the_sites(geometry):
    pairs = {"from_id": numpy.repeat([1.0, 2, 3, 4], 3), "to_id": [7, 8, 9] * 4, "travel_time": MINUTES.ravel()}
    times = geopandas.GeoDataFrame(pairs | geometry)
    assert flagstar.place(1, costs=times).sites.site_name.tolist() == [9]
    homes = places(4, id=[1, 2, 3, 4], people=PEOPLE)
    result = flagstar.place(1, costs=times, demand=homes, weight="people", candidates=places(3, id=[7, 8, 9]))
    assert (result.assignments.site_name.tolist(), result.score.total_distance) == ([7] * 4, 70)
    assert flagstar.place(1, costs=times.assign(w=numpy.repeat(PEOPLE, 3)), weight="w").names == ["7"]


@pytest.mark.parametrize(
    "keywords, message",
    [
        ({"costs": MINUTES.T, "demand": places(4)}, "costs has 3 rows, and demand has 4"),
        ({"costs": MINUTES, "candidates": "lots.csv"}, "no names to join to candidates"),
        ({"costs": [[1, 2], [3]]}, r"costs\[1\] has 1 costs"),
        ({"costs": [[1, "far"]]}, r"costs\[0\] must have only numbers"),
        ({"costs": [[1, -2]]}, "^costs, line 2: a cost must be"),
        ({"costs": MINUTES[0]}, "costs must be a path, a frame, or a matrix"),
        ({"costs": MINUTES, "weight": [1, 2]}, "weight has 2 numbers for 4 rows"),
        ({"costs": pandas.DataFrame({"a": [1, 1, 2], "b": [1, 2, 1], "c": [0.5, 2, 3]})}, "`cost_columns`"),
    ],
)
def test_what_does_not_fit_is_refused(keywords, message):
    with pytest.raises(flagstar.FlagstarError, match=message):
        flagstar.place(1, **keywords)


@pytest.mark.parametrize("weights", [[2.873, 1.352, 9.125], numpy.array([967, 2.873, 1.352], dtype=object)])
def test_floats_are_never_taken_for_thousands(weights):
    table = pandas.DataFrame({"x": [1000, 2000, 3000], "y": 500, "w": weights})
    for demand in (table, places(3, w=list(weights))):
        assert flagstar.place(1, demand=demand, weight="w").score.total_weight == pytest.approx(sum(weights))
    column = [[cost] for cost in weights]
    assert flagstar.place(1, costs=column, weight=weights).score.total_distance == pytest.approx(
        sum(cost * cost for cost in weights)
    )


def test_degrees_without_a_system_are_doubted_until_one_is_stated():
    field = shapely.box(10.51234, 50.21234, 10.52345, 50.22345)
    for region in (field, geopandas.GeoDataFrame(geometry=[field])):
        with pytest.raises(flagstar.FlagstarError, match="`crs`") as caught:
            flagstar.place(1, region=region)
        assert caught.value.code == "degrees-as-planar"
        assert flagstar.place(1, region=region, crs=4326).score.unit == "m"
        assert flagstar.place(1, region=region, crs="planar").score.unit is None


def test_a_pivot_says_which_side_has_the_sites():
    pairs = pandas.DataFrame({"depot": list("AAABBB"), "home": list("pqrpqr"), "km": [1, 9, 9, 4, 4, 4]})
    for values in ("km", ["km"]):
        result = flagstar.place(1, costs=pairs.pivot(index="depot", columns="home", values=values))
        assert (list(result.names), result.score.mean_distance) == (["B"], 4)


def test_a_matrix_follows_the_order_of_a_frame_whose_key_does_not():
    result = flagstar.place(1, costs=[[1, 5], [2, 5]], candidates=places(2, lot_id=[2, 1]))
    assert (list(result.names), result.score.mean_distance) == (["2"], 1.5)
