"""Hands a result to QGIS: its layers with their styles, and its figures."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsFillSymbol,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingException,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingOutputBoolean,
    QgsProcessingOutputNumber,
    QgsProcessingOutputString,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFileDestination,
    QgsProperty,
    QgsSingleSymbolRenderer,
    QgsSymbolLayer,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QVariant

from . import flagstar
from .request import Request

# Okabe and Ito's colours, which the colour-blind can tell apart.
_COLOURS = "array('#E69F00', '#56B4E9', '#009E73', '#F0E442', '#0072B2', '#D55E00', '#CC79A7')"
_FIGURES = {
    "COUNT": "Number of sites",
    "MEAN_DISTANCE": "Mean distance",
    "MAX_DISTANCE": "Farthest distance",
    "LOWER_BOUND": "Lower bound on the mean distance",
    "GAP": "Gap to the lower bound",
    "COVERED": "Share within reach",
    "UNSERVED_WEIGHT": "Unserved weight",
    "TOTAL_COST": "Total cost",
    "SITE_COST": "Cost of the sites",
    "TRAVEL_COST": "Cost of travel",
    "ATTENDANCE": "Share that attends",
    "MARKET_SHARE": "Market share",
    "GOAL_BOUND": "Bound on the goal",
}
_OF_TODAY = [name for name in _FIGURES if name not in ("LOWER_BOUND", "GAP", "GOAL_BOUND")]


def _colour_by(field: str, layer: QgsVectorLayer) -> None:
    if layer.geometryType() == QgsWkbTypes.PolygonGeometry:
        symbol = QgsFillSymbol.createSimple({"outline_color": "white", "outline_width": "0.3"})
        symbol.setOpacity(0.45)
    else:
        symbol = QgsMarkerSymbol.createSimple({"size": "2", "outline_color": "#444444"})
    colour = QgsProperty.fromExpression(f"coalesce(array_get({_COLOURS}, (\"{field}\" - 1) % 7), '#999999')")
    symbol.symbolLayer(0).setDataDefinedProperty(QgsSymbolLayer.PropertyFillColor, colour)
    layer.setRenderer(QgsSingleSymbolRenderer(symbol))


def _style_cells(layer: QgsVectorLayer) -> None:
    _colour_by("point", layer)


def _style_assignments(layer: QgsVectorLayer) -> None:
    # If the demand has a field `site` of its own, ours is a later one.
    ours = [name for name in layer.fields().names() if name.lower().rstrip("0123456789_") == "site"]
    _colour_by(ours[-1], layer)


def _style_sites(layer: QgsVectorLayer) -> None:
    symbol = QgsMarkerSymbol.createSimple({"size": "3.5", "color": "black", "outline_color": "white"})
    shape = QgsProperty.fromExpression("if(\"fixed\", 'square', 'circle')")
    symbol.symbolLayer(0).setDataDefinedProperty(QgsSymbolLayer.PropertyName, shape)
    layer.setRenderer(QgsSingleSymbolRenderer(symbol))
    letters = QgsTextFormat()
    letters.buffer().setEnabled(True)
    labels = QgsPalLayerSettings()
    labels.fieldName = "point"
    labels.dist = 2
    labels.setFormat(letters)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
    layer.setLabelsEnabled(True)


class _Styler(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, style: Callable[[QgsVectorLayer], None]) -> None:
        super().__init__()
        self._style = style

    def postProcessLayer(self, layer: QgsVectorLayer, _context: object, _feedback: object) -> None:
        self._style(layer)
        layer.triggerRepaint()


# QGIS takes over a styler, but does not keep its Python half alive.
_stylers: list[_Styler] = []

# From the bottom of the map to its top: the parameter, its label, its file, its kind and its style.
_LAYERS = (
    ("CELLS", "Cells", "cells.gpkg", QgsProcessing.TypeVectorPolygon, _style_cells),
    ("ASSIGNMENTS", "Assignments", "assignments.gpkg", QgsProcessing.TypeVectorAnyGeometry, _style_assignments),
    ("OUTPUT", "Sites", "points.gpkg", QgsProcessing.TypeVectorPoint, _style_sites),
)


def define(algorithm: QgsProcessingAlgorithm) -> None:
    for name, label, _, kind, _ in reversed(_LAYERS):
        algorithm.addParameter(QgsProcessingParameterFeatureSink(name, label, kind, optional=name != "OUTPUT"))
    algorithm.addParameter(
        QgsProcessingParameterFeatureSink(
            "GROUPS", "Figures by group", QgsProcessing.TypeVector, optional=True, createByDefault=False
        )
    )
    algorithm.addParameter(
        QgsProcessingParameterFileDestination("REPORT", "Report", "HTML (*.html)", optional=True, createByDefault=False)
    )
    if algorithm.parameterDefinition("CANDIDATES"):
        algorithm.addParameter(
            QgsProcessingParameterFileDestination(
                "WRITE_COSTS", "Table of costs", "CSV (*.csv)", optional=True, createByDefault=False
            )
        )
    for name, label in _FIGURES.items():
        algorithm.addOutput(QgsProcessingOutputNumber(name, label))
        if name in _OF_TODAY:
            algorithm.addOutput(QgsProcessingOutputNumber(f"TODAY_{name}", f"{label} today"))
    algorithm.addOutput(QgsProcessingOutputNumber("MOVED_WEIGHT", "Weight that changes its site"))
    algorithm.addOutput(QgsProcessingOutputString("OPENED", "Sites that open, a line each"))
    algorithm.addOutput(QgsProcessingOutputString("CLOSED", "Sites that close, a line each"))
    algorithm.addOutput(QgsProcessingOutputBoolean("OPTIMAL", "Proven optimal"))
    algorithm.addOutput(QgsProcessingOutputString("UNIT", "Unit of the distances"))


def deliver(result: flagstar.Result, folder: Path, request: Request) -> dict[str, Any]:
    outputs = {name: getattr(result.score, name.lower()) for name in (*_FIGURES, "OPTIMAL", "UNIT")}
    outputs |= {f"TODAY_{name}": getattr(result.today, name.lower(), None) for name in _OF_TODAY}
    outputs |= {
        "MOVED_WEIGHT": result.moved_weight,
        "OPENED": "\n".join(result.opened),
        "CLOSED": "\n".join(result.closed),
    }
    if result.groups and (table := _write_groups(result.groups, request)):
        outputs["GROUPS"] = table
    elif request.values.get("GROUPS"):
        request.feedback.pushInfo("This question has no groups; choose a field under “Group by”.")
    for order, (name, label, file, _, style) in enumerate(_LAYERS):
        if file not in result.files:
            if request.values.get(name):
                request.feedback.pushInfo(f"This question has no {label.lower()}.")
        elif destination := _copy(folder / file, name, request):
            outputs[name] = destination
            if request.context.willLoadLayerOnCompletion(destination):
                details = request.context.layerToLoadOnCompletionDetails(destination)
                _stylers.append(_Styler(style))
                details.setPostProcessor(_stylers[-1])
                details.layerSortKey = order
    return outputs


def _write_groups(rows: list[dict[str, Any]], request: Request) -> str | None:
    names = list(dict.fromkeys(name for row in rows for name in row))
    fields = QgsFields()
    for name in names:
        fields.append(QgsField(name, QVariant.String if name == "name" else QVariant.Double))
    sink, destination = request.algorithm.parameterAsSink(request.values, "GROUPS", request.context, fields)
    if sink is None:
        return None
    for row in rows:
        feature = QgsFeature(fields)
        feature.setAttributes([row.get(name) for name in names])
        _add(feature, sink, destination)
    return str(destination)


def _add(feature: QgsFeature, sink: QgsFeatureSink, destination: str) -> None:
    if not sink.addFeature(feature, QgsFeatureSink.FastInsert):
        raise QgsProcessingException(f"{destination} could not be written: {sink.lastError()}")


def _copy(file: Path, name: str, request: Request) -> str | None:
    layer = QgsVectorLayer(str(file), name, "ogr")
    sink, destination = request.algorithm.parameterAsSink(
        request.values,
        name,
        request.context,
        layer.fields(),
        layer.wkbType(),
        layer.crs(),
        QgsFeatureSink.RegeneratePrimaryKey,
    )
    if sink is None:
        return None
    for feature in layer.getFeatures():
        request.require_wanted()
        _add(feature, sink, destination)
    return str(destination)
