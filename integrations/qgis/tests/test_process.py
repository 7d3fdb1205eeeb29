"""The plugin in a real QGIS."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest


def features(file):
    return json.loads(file.read_text())["features"]


def places(file):
    return [feature["geometry"]["coordinates"] for feature in features(file)]


@pytest.fixture
def town(examples):
    def layer(name):
        return f"delimitedtext://{(examples / name).as_uri()}?xField=lon&yField=lat&crs=EPSG:4326"

    return {"DEMAND": layer("town-homes.csv"), "WEIGHT": "people", "CANDIDATES": layer("town-lots.csv")}


def test_placing_and_scoring_agree_with_the_command(process, command, examples, tmp_path):
    region = examples / "hawaii.geojson"
    printed = json.loads(command(6, "--region", region, "--json"))
    sites, cells, report = tmp_path / "sites.geojson", tmp_path / "cells.geojson", tmp_path / "report.html"
    placed = process("flagstar:place", COUNT=6, REGION=region, OUTPUT=sites, CELLS=cells, REPORT=report)["results"]
    assert places(sites) == printed["points"]
    assert len(features(cells)) == 6
    assert "<svg" in report.read_text()
    scored = process("flagstar:score", POINTS=sites, REGION=region, OUTPUT=tmp_path / "scored.gpkg")["results"]
    assert placed["MEAN_DISTANCE"] == scored["MEAN_DISTANCE"] == printed["meanDistance"]


def test_choosing_along_roads_gives_assignments_and_notes(process, command, examples, town, tmp_path):
    files = ["--demand", examples / "town-homes.csv", "--candidates", examples / "town-lots.csv"]
    printed = json.loads(command(2, *files, "--weight", "people", "--roads", examples / "town.osm", "--json"))
    sites, rows = tmp_path / "sites.geojson", tmp_path / "rows.geojson"
    outputs = {"OUTPUT": sites, "ASSIGNMENTS": rows, "CELLS": tmp_path / "cells.geojson"}
    answer = process("flagstar:choose", COUNT=2, ROADS=examples / "town.osm", **town, **outputs)
    assert [feature["properties"]["site_name"] for feature in features(sites)] == printed["sites"]
    assert sum(row["properties"]["people"] for row in features(rows)) == printed["totalWeight"]
    assert (answer["results"]["UNIT"], answer["results"]["OPTIMAL"]) == ("min", True)
    assert "“Demand”: the way to the nearest road counts" in str(answer["log"])
    assert len(features(outputs["CELLS"])) == 2


def test_a_layer_of_lines_gives_its_costs(process, tmp_path):
    def layer(name, kind, shapes, **properties):
        rows = [
            {"type": "Feature", "properties": properties, "geometry": {"type": kind, "coordinates": shape}}
            for shape in shapes
        ]
        (tmp_path / name).write_text(json.dumps({"type": "FeatureCollection", "features": rows}))
        return tmp_path / name

    # A hundredth of a degree along the equator is 1.113 km, which takes as many minutes.
    ring = [[0, 0], [0.01, 0], [0.01, 0.01], [0, 0.01], [0, 0]]
    inputs = {
        "ROAD_LINES": layer("streets.geojson", "LineString", [ring], kmh=60, way="yes"),
        "DEMAND": layer("homes.geojson", "Point", [ring[0]]),
        "POINTS": layer("sites.geojson", "Point", [ring[1]]),
    }
    costs = tmp_path / "costs.csv"
    outputs = {"OUTPUT": tmp_path / "scored.gpkg", "WRITE_COSTS": costs}
    answer = process("flagstar:score", SPEED="kmh", ONE_WAY="way", **inputs, **outputs)["results"]
    assert answer["MEAN_DISTANCE"] == pytest.approx(1.113, rel=0.01)
    assert float(costs.read_text().splitlines()[1].split(",")[2]) == pytest.approx(answer["MEAN_DISTANCE"])


def test_a_table_of_costs_is_joined_by_name(process, town, examples, tmp_path):
    homes = [line.split(",")[0] for line in (examples / "town-homes.csv").read_text().splitlines()[1:]]
    costs = tmp_path / "costs.csv"
    costs.write_text("a,b,c\n" + "".join(f"Mill,{home},5\nSchool,{home},2\n" for home in homes))
    joined = {"COSTS": costs, "COST_COLUMNS": "a,b,c", "DEMAND_ID": "name"}
    answer = process("flagstar:choose", COUNT=1, **town, **joined, OUTPUT=tmp_path / "sites.gpkg")
    assert answer["results"]["MEAN_DISTANCE"] == 2


def test_several_doubts_can_be_accepted(qgis_process, tmp_path):
    homes = tmp_path / "homes.csv"
    homes.write_text("lon,lat\n12.4,41.9\n12.5,41.8\n12.3,41.7\n12.6,41.95\n0,0\n")
    layer = f"delimitedtext://{homes.as_uri()}?xField=lon&yField=lat&crs=EPSG:4326"
    words = ["run", "flagstar:place", "--", "COUNT=1", f"DEMAND={layer}", f"OUTPUT={tmp_path / 'sites.gpkg'}"]
    assert "“Accept doubtful input” zero-row" in qgis_process(*words, "ACCEPT=unlimited").stderr
    for accepted in (["ACCEPT=zero-row"], ["ACCEPT=unlimited,zero-row"], ["ACCEPT=zero-row", "ACCEPT=unlimited"]):
        done = qgis_process(*words, *accepted)
        assert done.returncode == 0, done.stderr


def test_a_refusal_speaks_of_the_dialogs_fields(qgis_process, examples, tmp_path):
    values = [f"REGION={examples / 'hawaii.geojson'}", "COUNT=2", "GOAL=2", f"OUTPUT={tmp_path / 'sites.gpkg'}"]
    done = qgis_process("run", "flagstar:place", "--", *values)
    assert done.returncode != 0
    assert "needs “Reach”" in done.stderr and "Traceback" not in done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "algorithm, own",
    [
        ("place", "COUNT EACH FIXED GOAL COVER COUNT_FROM MARGIN SAMPLES_PER_CELL ORDER EFFORT SEED"),
        ("choose", "COUNT CANDIDATES CANDIDATE_ID FIXED GOAL COVER COSTS COST_COLUMNS DEMAND_ID EFFORT SEED"),
        ("score", "POINTS EACH"),
    ],
)
def test_saved_models_find_their_parameters_and_their_choices(qgis_process, algorithm, own):
    shared = "REGION DEMAND WEIGHT WITHIN RASTER PER_AREA CLIP EQUAL_SHARES CAPACITY MIN_LOAD LOAD MAX_DISTANCE"
    shared += " ROADS TRAVEL MEASURE ACCEPT PROVE OUTPUT CELLS ASSIGNMENTS REPORT"
    menus = {
        "GOAL": ["Least mean distance", "Least farthest distance", "Most coverage"],
        "ORDER": ["As found", "Along a short walk"],
        "TRAVEL": ["By car", "By bike", "On foot"],
        "MEASURE": ["Time", "Distance"],
        "DIRECTION": ["To the site", "From the site"],
    }
    parameters = json.loads(qgis_process("--json", "help", f"flagstar:{algorithm}").stdout)["parameters"]
    assert set(parameters) >= {*shared.split(), *own.split()}
    for name in menus.keys() & parameters.keys():
        assert parameters[name]["raw_definition"]["options"][: len(menus[name])] == menus[name]


def test_the_manuals_example_runs(qgis_process, shown, examples, tmp_path):
    (tmp_path / "examples").symlink_to(examples)
    for line in shown("qgis.md", "sh")[-1].replace("\\\n", "").splitlines():
        done = qgis_process(*shlex.split(line)[1:], cwd=tmp_path)
        assert done.returncode == 0, done.stderr
    assert (tmp_path / "sites.gpkg").is_file()


@pytest.mark.parametrize(
    "scenario", ["selection", "model", "batch", "cancel", "raster", "styles", "doubts", "distance_matrix", "decision"]
)
def test_inside_qgis(environment, scenario):
    script = Path(__file__).with_name("scenarios.py")
    done = subprocess.run(
        [sys.executable, script, scenario], capture_output=True, text=True, env=environment, timeout=120, check=False
    )
    assert done.stdout.endswith(f"{scenario} passed\n"), done.stderr
