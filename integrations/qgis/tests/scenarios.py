"""What qgis_process cannot reach. Usage: scenarios.py NAME"""

import os
import subprocess
import sys

import processing
import pytest
from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsFeature,
    QgsGeometry,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingUtils,
    QgsProject,
    QgsRasterLayer,
    QgsRasterRange,
    QgsSymbolLayer,
    QgsVectorLayer,
)

TEMPORARY = "TEMPORARY_OUTPUT"


def fields():
    """An unsaved layer with a repeated fid, a polygon that crosses itself, and a curved one."""
    layer = QgsVectorLayer("CurvePolygon?crs=EPSG:32632&field=fid:integer&field=name:string", "fields", "memory")
    shapes = [
        "POLYGON ((0 0, 100 0, 100 100, 0 100, 0 0))",
        "POLYGON ((200 0, 300 100, 300 0, 200 100, 200 0))",
        "CURVEPOLYGON (CIRCULARSTRING (400 50, 500 50, 400 50))",
    ]
    for name, shape in zip(["007", "bow", "disc"], shapes, strict=True):
        feature = QgsFeature(layer.fields())
        feature.setAttributes([1, name])
        feature.setGeometry(QgsGeometry.fromWkt(shape))
        assert layer.dataProvider().addFeature(feature)
    return QgsProject.instance().addMapLayer(layer)


def selection():
    layer = fields()
    values = {"COUNT": 1, "EACH": True, "OUTPUT": TEMPORARY}
    sites = processing.run("flagstar:place", values | {"REGION": layer})["OUTPUT"]
    assert [site["name"] for site in sites.getFeatures()] == ["007", "bow", "disc"]
    layer.selectByExpression("name = '007'")
    chosen = QgsProcessingFeatureSourceDefinition(layer.id(), selectedFeaturesOnly=True)
    sites = processing.run("flagstar:place", values | {"REGION": chosen})["OUTPUT"]
    assert [site.geometry().asWkt(3) for site in sites.getFeatures()] == ["Point (50 50)"]
    assert sites.crs() == layer.crs()


def model():
    source = QgsProcessingModelChildParameterSource
    region = source.fromStaticValue(fields().id())
    steps = {
        "place": {"COUNT": source.fromStaticValue(4), "REGION": region},
        "score": {"POINTS": source.fromChildOutput("place", "OUTPUT"), "REGION": region},
    }
    made = QgsProcessingModelAlgorithm("both")
    for name, sources in steps.items():
        step = QgsProcessingModelChildAlgorithm(f"flagstar:{name}")
        step.setChildId(name)
        for parameter, value in sources.items():
            step.addParameterSources(parameter, [value])
        made.addChildAlgorithm(step)
    results = processing.run(made, {})["CHILD_RESULTS"]
    assert results["score"]["MEAN_DISTANCE"] == results["place"]["MEAN_DISTANCE"] > 0


def batch():
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog

    dialog = BatchAlgorithmDialog(QgsApplication.processingRegistry().createAlgorithmById("flagstar:place"))
    values = {"REGION": fields().id(), "OUTPUT": TEMPORARY}
    results = []
    dialog.createSummaryTable = lambda done, errors: results.extend(done + errors)
    dialog.execute([values | {"COUNT": count} for count in (2, 3)])
    while len(results) < 2:
        QgsApplication.processEvents()
    assert [row["results"]["COUNT"] for row in results] == [2, 3]


def cancel():
    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(lambda percent: percent > 0 and feedback.cancel())
    values = {"COUNT": 2000, "EFFORT": 20, "REGION": fields(), "OUTPUT": TEMPORARY}
    assert processing.run("flagstar:place", values, feedback=feedback) == {}
    assert 0 < feedback.progress() < 100
    # A process takes one call at a time, so a search that went on would leave a second one.
    assert processing.run("flagstar:place", values | {"COUNT": 2, "EFFORT": 1})["COUNT"] == 2
    assert len(subprocess.check_output(["pgrep", "-P", str(os.getpid())]).split()) == 1


def raster():
    file = os.path.join(QgsProcessingUtils.tempFolder(), "people.tif")
    image = gdal.GetDriverByName("GTiff").Create(file, 2, 1)
    image.SetGeoTransform([500000, 100, 0, 100, 0, -100])
    image.SetProjection("EPSG:32604")
    image.WriteRaster(0, 0, 2, 1, bytes([0, 9]))
    del image
    layer = QgsRasterLayer(file, "people")
    values = {"COUNT": 1, "RASTER": layer, "OUTPUT": TEMPORARY}
    sites = processing.run("flagstar:place", values)["OUTPUT"]
    assert [site.geometry().asWkt(1) for site in sites.getFeatures()] == ["Point (500150 50)"]
    layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(9, 9)])
    with pytest.raises(QgsProcessingException, match="no-data"):
        processing.run("flagstar:place", values)


def points(name, rows):
    layer = QgsVectorLayer(
        "Point?crs=EPSG:32632&field=id:integer&field=people:double&field=seats:double", name, "memory"
    )
    for x, y, *values in rows:
        feature = QgsFeature(layer.fields())
        feature.setAttributes(values)
        feature.setGeometry(QgsGeometry.fromWkt(f"POINT ({x} {y})"))
        assert layer.dataProvider().addFeature(feature)
    return QgsProject.instance().addMapLayer(layer)


def towns():
    rows = [(500000, 1, 1.125, 9), (500012.345, 2, 1.125, None), (500050.125, 3, 7.125, 9)]
    return points("towns", [(x, 5500000, *values) for x, *values in rows])


def doubts():
    from processing.gui.AlgorithmDialog import AlgorithmDialog
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog

    layer = towns().id()
    values = {"COUNT": 1, "DEMAND": layer, "CANDIDATES": layer, "CAPACITY": "seats", "OUTPUT": TEMPORARY}
    with pytest.raises(QgsProcessingException, match="“Accept doubtful input” unlimited"):
        processing.run("flagstar:choose", values)
    assert processing.run("flagstar:choose", values | {"CAPACITY": "seats; 5"})["COUNT"] == 1

    both = ["zero-row", "unlimited"]
    dialog = AlgorithmDialog(QgsApplication.processingRegistry().createAlgorithmById("flagstar:choose"))
    dialog.setParameters(values | {"ACCEPT": both})
    assert dialog.createProcessingParameters()["ACCEPT"] == both

    dialog = BatchAlgorithmDialog(QgsApplication.processingRegistry().createAlgorithmById("flagstar:choose"))
    results = []
    dialog.createSummaryTable = lambda done, errors: results.extend(done + errors)
    dialog.execute([values | {"ACCEPT": both}])
    while not results:
        QgsApplication.processEvents()
    assert results[0]["results"]["COUNT"] == 1


def distance_matrix():
    """Each of the two tables that QGIS's own tool makes, as a temporary layer."""
    homes, lots = towns(), points("lots", [(500000, 5500000, 7, 0, 0), (500050.125, 5500000, 8, 0, 0)])
    values = {"COUNT": 1, "DEMAND": homes, "WEIGHT": "people", "CANDIDATES": lots, "OUTPUT": TEMPORARY}
    pairs = {"INPUT": homes, "INPUT_FIELD": "id", "TARGET": lots, "TARGET_FIELD": "id", "OUTPUT": TEMPORARY}
    for kind, columns in enumerate(["TargetID,InputID,Distance", None]):
        costs = processing.run("qgis:distancematrix", pairs | {"MATRIX_TYPE": kind})["OUTPUT"]
        answer = processing.run("flagstar:choose", values | {"COSTS": costs, "COST_COLUMNS": columns})
        assert [site["site_name"] for site in answer["OUTPUT"].getFeatures()] == ["8"]
        assert answer["MEAN_DISTANCE"] == pytest.approx(1.125 * (50.125 + 37.78) / 9.375, rel=1e-3)
        assert "flagstar_fid" not in answer["OUTPUT"].fields().names()
    weighted = QgsVectorLayer("None?field=site:int&field=demand:string&field=cost:double&field=w:int", "c", "memory")
    for cells in ([7, "p", 1.0, 1], [7, "q", 9.0, 3], [8, "p", 8.0, 1], [8, "q", 4.0, 3]):
        row = QgsFeature(weighted.fields())
        row.setAttributes(cells)
        weighted.dataProvider().addFeature(row)
    values = {"COUNT": 1, "CANDIDATES": lots, "COSTS": weighted, "COST_WEIGHT": "w", "OUTPUT": TEMPORARY}
    assert processing.run("flagstar:choose", values)["MEAN_DISTANCE"] == 5


def decision():
    def points(name, columns, rows):
        layer = QgsVectorLayer(f"Point?crs=EPSG:32632&{columns}", name, "memory")
        for x, *values in rows:
            feature = QgsFeature(layer.fields())
            feature.setAttributes(values)
            feature.setGeometry(QgsGeometry.fromWkt(f"POINT ({500000 + x} 5000000)"))
            assert layer.dataProvider().addFeature(feature)
        return layer

    homes = points("homes", "field=side:string", [(0, "west"), (1000, "west"), (9000, "east")])
    lots = [(0, "A", "open", 5), (3000, "B", "open", 50), (9000, "C", "new", 2)]
    values = {
        "DEMAND": homes,
        "CANDIDATES": points("lots", "field=id:string&field=state:string&field=rent:integer", lots),
        "STATUS": "state",
        "SITE_COST": "rent",
        "GOAL": 3,
        "UNITS": 2,
        "GROUP_BY": "side",
    }
    found = processing.run("flagstar:choose", values | {"OUTPUT": TEMPORARY, "GROUPS": TEMPORARY})
    assert (found["OPENED"], found["CLOSED"], found["MOVED_WEIGHT"]) == ("C", "B", 1)
    assert (found["TODAY_TOTAL_COST"], found["TOTAL_COST"]) == pytest.approx((62, 8))
    groups = {row["name"]: (row["today_mean_distance"], row["mean_distance"]) for row in found["GROUPS"].getFeatures()}
    assert groups == {"east": (6, 0), "west": (0.5, 0.5)}


def styles():
    context = QgsProcessingContext()
    context.setProject(QgsProject.instance())
    values = {"COUNT": 2, "DEMAND": fields(), "OUTPUT": TEMPORARY, "CELLS": TEMPORARY, "ASSIGNMENTS": TEMPORARY}
    processing.runAndLoadResults("flagstar:place", values, context=context)
    layers = {layer.name(): layer for layer in QgsProject.instance().mapLayers().values()}
    assert layers["Sites"].labelsEnabled()
    for name in ("Cells", "Assignments"):
        colour = layers[name].renderer().symbol().symbolLayer(0).dataDefinedProperties()
        scope = layers[name].createExpressionContext()
        colours = set()
        for feature in layers[name].getFeatures():
            scope.setFeature(feature)
            colours.add(colour.value(QgsSymbolLayer.PropertyFillColor, scope))
        assert colours == {"#E69F00", "#56B4E9"}


if __name__ == "__main__":
    from qgis.testing import start_app
    from qgis.testing.mocked import get_iface

    application = start_app()
    import qgis.utils

    qgis.utils.iface = get_iface()
    import flagstar_qgis
    from processing.core.Processing import Processing

    Processing.initialize()
    plugin = flagstar_qgis.classFactory(None)
    plugin.initGui()
    globals()[sys.argv[1]]()
    print(sys.argv[1], "passed", flush=True)
    # QGIS may crash while Python takes it apart.
    os._exit(0)
