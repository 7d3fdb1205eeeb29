"""Turns an option into a parameter of a dialog, and that parameter's value into the value of a keyword.

A parameter's id is its keyword in capitals. Saved models depend on the ids, and on the order of each menu.
"""

from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)

from .declaration import Option
from .request import Request

# The inputs that are no options of the command: its two operands, and the demand and the roads where QGIS has them as
# a raster layer and as a layer of lines.
COUNT = Option("count", "WHOLE_NUMBER", "Number of new sites", "Leave it unset to cover a share, or to cost least.")
POINTS = Option("points", "POINT_FILE", "Sites to score", "They may lie outside the region.")
RASTER = Option("raster", "RASTER", "Demand as a raster", "A GeoTIFF of counts, in place of a layer of demand.")
ROAD_LINES = Option(
    "road_lines", "LINE_FILE", "Roads as a layer", "Lines to travel along, in place of a file of roads."
)
# QGIS lists the fields of only one layer, so the weights in a table of costs need a parameter of their own.
COST_WEIGHT = Option(
    "cost_weight",
    "COLUMN",
    "Weight in the costs",
    "The column of the costs that has the weight of each demand, where there is no layer of demand.",
    column_of="costs",
)

_GEOMETRIES = {
    "POINT_FILE": [QgsProcessing.TypeVectorPoint, QgsProcessing.TypeVectorPolygon],
    "LINE_FILE": [QgsProcessing.TypeVectorLine],
    "POLYGON_FILE": [QgsProcessing.TypeVectorPolygon],
    "DEMAND_FILE": [QgsProcessing.TypeVectorPoint, QgsProcessing.TypeVectorPolygon],
    "COST_FILE": [QgsProcessing.TypeVector],
}
# Any other type is read as text, which the command parses.
_READERS = {
    "FLAG": Request.switch,
    "WHOLE_NUMBER": Request.whole,
    "NUMBER": Request.number,
    "POINT_FILE": Request.layer,
    "LINE_FILE": Request.layer,
    "POLYGON_FILE": Request.layer,
    "DEMAND_FILE": Request.layer,
    "COST_FILE": Request.table,
    "RASTER": Request.raster,
}


def define(option: Option, is_required: bool, is_advanced: bool) -> QgsProcessingParameterDefinition:
    parameter = _parameter(option, optional=not is_required)
    meanings = [f"{value}: {label}." for value, label in option.menu.items() if option.may_repeat]
    parameter.setHelp("<br>".join([option.tooltip, *meanings]))
    if is_advanced:
        parameter.setFlags(parameter.flags() | QgsProcessingParameterDefinition.FlagAdvanced)
    return parameter


def _parameter(option: Option, optional: bool) -> QgsProcessingParameterDefinition:
    name = option.keyword.upper()
    label = f"{option.label}, as in {option.example}" if option.example else option.label
    if option.type in _GEOMETRIES:
        return QgsProcessingParameterFeatureSource(name, label, _GEOMETRIES[option.type], optional=optional)
    if option.type == "RASTER":
        return QgsProcessingParameterRasterLayer(name, label, optional=optional)
    if option.type == "ROAD_FILE":
        return QgsProcessingParameterFile(name, label, optional=optional, fileFilter="OpenStreetMap (*.pbf *.osm)")
    if option.type == "FLAG":
        return QgsProcessingParameterBoolean(name, label, False)
    if option.type == "CHOICE" and option.may_repeat:
        # The list shows the values themselves, as messages name them and scripts give them.
        values = list(option.menu)
        return QgsProcessingParameterEnum(
            name, label, values, allowMultiple=True, optional=True, usesStaticStrings=True
        )
    if option.type == "CHOICE":
        return QgsProcessingParameterEnum(name, label, list(option.menu.values()), defaultValue=0)
    if option.type in ("WHOLE_NUMBER", "NUMBER"):
        kind = QgsProcessingParameterNumber.Double if option.type == "NUMBER" else QgsProcessingParameterNumber.Integer
        return QgsProcessingParameterNumber(name, label, kind, optional=optional, minValue=1 if option is COUNT else 0)
    if option.type == "NUMBER_OR_COLUMN":
        forms = (
            "a number, a field's name, or both as in seats;50" if option.may_repeat else "a number or a field's name"
        )
        return QgsProcessingParameterString(name, f"{label}, as {forms}", optional=optional)
    if option.column_of:
        parent = (ROAD_LINES.keyword if option.column_of == "roads" else option.column_of).upper()
        return QgsProcessingParameterField(name, label, parentLayerParameterName=parent, optional=optional)
    return QgsProcessingParameterString(name, label, optional=optional)


def read(option: Option, request: Request) -> Any:
    name = option.keyword.upper()
    if option.may_repeat:
        return request.choices(name) if option.type == "CHOICE" else request.texts(name)
    if option.type == "CHOICE":
        return list(option.menu)[request.index(name)] or None
    return _READERS.get(option.type, Request.text)(request, name)
