"""Shapely, pandas and GeoPandas, in and out."""

import json

import flagstar
import geopandas
import numpy
import pandas
import pytest
import shapely

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def customers(examples):
    table = pandas.read_csv(examples / "customers.csv", dtype={"account": str})
    return geopandas.GeoDataFrame(
        table, geometry=geopandas.points_from_xy(table.pop("lon"), table.pop("lat")), crs=4326
    )


def test_a_frame_gives_what_its_file_does(command, examples):
    file = examples / "hawaii.geojson"
    printed = json.loads(command(8, "--region", file, "--json"))["points"]
    result = flagstar.place(8, region=geopandas.read_file(file))
    assert result.points == [tuple(point) for point in printed]
    assert result.sites.get_coordinates().values.tolist() == printed


@pytest.mark.parametrize("crs", [4326, 32604, "+proj=laea +lat_0=21 +lon_0=-157 +datum=WGS84 +units=m"])
def test_the_frames_are_in_the_inputs_system(examples, customers, crs):
    islands = geopandas.read_file(examples / "hawaii.geojson").to_crs(crs)
    result = flagstar.place(3, region=islands.geometry, demand=customers.to_crs(crs), weight="parcels")
    assert result.sites.crs == result.cells.crs == result.assignments.crs == islands.crs
    assert result.sites.intersects(islands.union_all()).all()
    assert shapely.area(result.cells.union_all()) == pytest.approx(shapely.area(islands.union_all()), rel=1e-3)
    assert result.assignments.groupby("site").parcels.sum().tolist() == result.sites.weight.tolist()


def test_shapely_geometry_is_planar_and_keeps_every_digit(command):
    third = 1 / 3
    square = shapely.box(0, 0, third, third)
    for region in (square, [square], geopandas.GeoSeries([square])):
        result = flagstar.score([shapely.Point(0, 0)], region=region)
        assert result.score.max_distance == pytest.approx(third * 2**0.5, rel=1e-15)
        assert result.score.unit is None
        assert result.cells.crs is None
    assert flagstar.place(1, region=square, crs=4326).score.unit == "m"


def test_assignments_keep_the_index_and_the_types_of_their_rows(customers):
    demand = customers.assign(fid=1, geom="x", kind=pandas.Categorical(["a", "b"] * 9), second=customers.geometry)
    demand = demand.assign(since=pandas.Timestamp("2020-02-29"), distance="far").set_index("account").iloc[::-1]
    demand[2020] = 1.5
    result = flagstar.place(2, demand=demand, weight="parcels", demand_where={"kind": "b"})
    with pytest.warns(flagstar.FlagstarWarning, match="its own `site` or `distance`"):
        rows = result.assignments
    kept = demand[demand.kind == "b"]
    same = ["fid", "geom", "kind", "since", "distance", "town", "geometry"]
    pandas.testing.assert_frame_equal(rows[same], kept[same])
    assert set(rows.site) == {1, 2}
    assert rows.distance_2.min() >= 0


def test_a_table_of_costs_keeps_its_names_as_text():
    costs = pandas.DataFrame({"site": ["007", "007", "NA", "NA"], "demand": ["01", "# 2"] * 2, "cost": [1, 5, 9, 2.5]})
    result = flagstar.place(2, costs=costs)
    assert result.names == result.sites.site_name.tolist() == ["007", "NA"]
    assert result.assignments[["id", "distance"]].values.tolist() == [["01", 1], ["# 2", 2.5]]
    assert flagstar.score(result.names, costs=costs).score.mean_distance == 1.75
    with pytest.raises(flagstar.FlagstarError, match="has no cells"):
        _ = result.cells


def test_one_results_sites_can_be_scored_or_fixed(customers):
    first = flagstar.place(3, demand=customers, weight="parcels")
    assert flagstar.score(first.sites, demand=customers, weight="parcels").score == first.score
    more = flagstar.place(1, demand=customers, weight="parcels", fixed=first.sites)
    assert more.sites.fixed.tolist() == [False, True, True, True]


def test_an_array_of_geometries_keeps_its_system_and_a_relabelling_is_told(customers):
    options = {"details": False, "equal_shares": numpy.False_}
    assert flagstar.place(1, demand=customers.geometry.values, crs=customers.crs, **options).score.unit == "m"
    assert flagstar.place(1, demand=customers.geometry.values, **options).score.unit == "m"
    with pytest.warns(flagstar.FlagstarWarning, match="replaces the demand's own system"):
        flagstar.place(1, demand=customers.geometry.to_crs(32604), crs=32605, **options)


def test_chosen_rows_keep_their_labels_and_a_callers_file_gets_no_column_of_ours(customers, tmp_path):
    lots, file = customers.iloc[[17, 9, 0]], tmp_path / "served.gpkg"
    sites = flagstar.place(2, demand=customers, weight="parcels", candidates=lots, assignments=file).sites
    assert customers.town[sites["index"]].tolist() == sites.town.tolist()
    assert set(geopandas.read_file(file)) == {*customers, "site", "distance", "site_name"}


def test_a_skipped_feature_is_a_warning():
    fields = geopandas.GeoDataFrame({"name": ["a", "b"]}, geometry=[shapely.box(0, 0, 1, 1), None])
    with pytest.warns(flagstar.FlagstarWarning, match=r"^region: feature 2 \(b\)"):
        assert flagstar.place(2, region=fields, each=True).sites.name.tolist() == ["a", "a"]


@pytest.mark.filterwarnings("ignore::flagstar.FlagstarWarning")
def test_the_manuals_examples_run(shown, examples, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(examples)
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in shown("python.md", "python"):
        exec(block, names)
    assert len(names["depots"].sites) == 4


def test_a_decision_is_compared_with_today(examples):
    pupils, schools = (pandas.read_csv(examples / f"town-{name}.csv") for name in ("pupils", "schools"))
    question = {"demand": pupils, "weight": "pupils", "candidates": schools, "status": "status", "capacity": "seats"}
    plan = flagstar.place(4, **question, group_by="quarter")
    assert (plan.opened, plan.closed) == ([], ["Hill"])
    assert plan.today.count == 5
    assert plan.moved_weight == pupils.pupils[plan.assignments["distance"] != plan.assignments.today_distance].sum()
    groups = pandas.DataFrame(plan.groups).set_index("name")
    assert groups.weight.to_dict() == pupils.groupby("quarter").pupils.sum().to_dict()
    assert (groups.today_mean_distance * groups.weight).sum() == pytest.approx(plan.today.total_distance)
    assert plan.sites.utilisation.tolist() == pytest.approx((plan.sites.weight / plan.sites.seats.astype(int)).tolist())


def test_the_least_cost_chooses_the_count(customers):
    plan = flagstar.place(
        demand=customers, weight="parcels", goal="cost", site_cost=3e4, rate=4, units="km", order="gain"
    )
    assert plan.score.site_cost == 3e4 * len(plan.points)
    assert plan.score.travel_cost == pytest.approx(4 * plan.score.total_distance)
    assert plan.steps[-1]["value"] == pytest.approx(plan.score.total_cost)
