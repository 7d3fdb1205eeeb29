"""The dialogs' fields. Each is named after the keyword that it fills, in capitals."""

from collections.abc import Callable
from dataclasses import dataclass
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

from .request import Request

POINT = QgsProcessing.TypeVectorPoint
POLYGON = QgsProcessing.TypeVectorPolygon
TABLE = QgsProcessing.TypeVector


@dataclass(frozen=True)
class Parameter:
    name: str
    hint: str
    define: Callable[[], QgsProcessingParameterDefinition]
    read: Callable[[Request, str], Any]
    is_advanced: bool = False

    def definition(self) -> QgsProcessingParameterDefinition:
        defined = self.define()
        defined.setHelp(self.hint)
        if self.is_advanced:
            defined.setFlags(defined.flags() | QgsProcessingParameterDefinition.FlagAdvanced)
        return defined

    def advanced(self) -> "Parameter":
        return Parameter(self.name, self.hint, self.define, self.read, is_advanced=True)


def layer(name: str, label: str, hint: str, types: list[Any], optional: bool = True) -> Parameter:
    return Parameter(
        name, hint, lambda: QgsProcessingParameterFeatureSource(name, label, types, optional=optional), Request.layer
    )


def column(name: str, label: str, hint: str, of: str) -> Parameter:
    return Parameter(
        name,
        hint,
        lambda: QgsProcessingParameterField(name, label, parentLayerParameterName=of, optional=True),
        Request.text,
    )


def text(name: str, label: str, hint: str) -> Parameter:
    return Parameter(name, hint, lambda: QgsProcessingParameterString(name, label, optional=True), Request.text)


def switch(name: str, label: str, hint: str) -> Parameter:
    return Parameter(name, hint, lambda: QgsProcessingParameterBoolean(name, label, False), Request.switch)


def whole(name: str, label: str, hint: str, least: int = 1) -> Parameter:
    return Parameter(
        name, hint, lambda: QgsProcessingParameterNumber(name, label, optional=True, minValue=least), Request.whole
    )


def number(name: str, label: str, hint: str) -> Parameter:
    kind = QgsProcessingParameterNumber.Double
    return Parameter(
        name, hint, lambda: QgsProcessingParameterNumber(name, label, kind, optional=True, minValue=0), Request.number
    )


def choice(name: str, label: str, hint: str, options: dict[str, str | None]) -> Parameter:
    """The options map each label to its value. The first is the command's default, and has None."""
    return Parameter(
        name,
        hint,
        lambda: QgsProcessingParameterEnum(name, label, list(options), defaultValue=0),
        lambda request, key: list(options.values())[request.index(key)],
    )


COUNT = whole("COUNT", "Number of new sites", "Leave it unset to give a share to cover instead.")
COVER = text("COVER", "Or the fewest that cover this share, as in 90%", "It needs a reach.")
POINTS = layer("POINTS", "Sites to score", "They may lie outside the region.", [POINT], optional=False)
REGION = layer("REGION", "Region", "The area to serve or, with a demand, where sites may go.", [POLYGON])
EACH = switch("EACH", "Take each feature of the region by itself", "Otherwise the region is the features' union.")
DEMAND = layer("DEMAND", "Demand", "Points or polygons to serve, such as towns or tracts.", [POINT, POLYGON])
WEIGHT = column("WEIGHT", "Weight", "Such as the population. Without it, each feature counts once.", "DEMAND")
RASTER = Parameter(
    "RASTER",
    "A GeoTIFF of counts, in place of a layer of demand.",
    lambda: QgsProcessingParameterRasterLayer("RASTER", "Demand as a raster", optional=True),
    Request.raster,
)
PER_AREA = switch("PER_AREA", "The weights are densities", "Of polygons or a raster, for a square kilometre.")
CLIP = switch("CLIP", "Leave out the demand beyond the region", "Otherwise it counts too.")
FIXED = layer("FIXED", "Existing sites", "They serve too, but stay put.", [POINT])
GOAL = choice(
    "GOAL",
    "Goal",
    "What is to be best. Coverage needs a reach.",
    {"Least mean distance": None, "Least farthest distance": "farthest", "Most coverage": "coverage"},
)
WITHIN = text("WITHIN", "Reach, as in 40km, 25mi or 15min", "Demand counts as covered up to this far.")
EQUAL_SHARES = switch("EQUAL_SHARES", "Equal shares", "Every site serves the same area or weight.")
CAPACITY = text("CAPACITY", "Capacity, as a number or a field's name", "The most load that a site may take.")
MIN_LOAD = text("MIN_LOAD", "Minimum load, as a number or a field's name", "The least load of an open site.")
LOAD = column("LOAD", "Load", "What each feature takes of a capacity. Without it, that is its weight.", "DEMAND")
MAX_DISTANCE = text("MAX_DISTANCE", "Greatest distance, as in 40km or 15min", "No demand is served from farther.")
MARGIN = text("MARGIN", "Margin, as in 10m", "The sites keep this far inside every edge of the region.")
COUNT_FROM = column("COUNT_FROM", "Number of sites in each feature", "In place of one number for all.", "REGION")
SAMPLES = whole("SAMPLES_PER_CELL", "Random samples in each cell", "They take the place of the cell's site.")
ORDER = choice("ORDER", "Numbering", "A walk is a short route.", {"From south to north": None, "Along a walk": "walk"})
CANDIDATES = layer("CANDIDATES", "Candidates", "The points to choose among.", [POINT], optional=False)
CANDIDATE_ID = column("CANDIDATE_ID", "Candidates' names", "The default is the field id.", "CANDIDATES")
DEMAND_ID = column("DEMAND_ID", "Demand's names", "As the table of costs has them. The default is id.", "DEMAND")
COSTS = layer("COSTS", "Table of costs", "A row for each pair of a candidate and a demand.", [TABLE])
COST_COLUMNS = text("COST_COLUMNS", "Its fields, as in site,demand,cost", "Those of the site, the demand and the cost.")
ROADS = Parameter(
    "ROADS",
    "An OpenStreetMap extract, along whose roads the demand travels.",
    lambda: QgsProcessingParameterFile("ROADS", "Roads", optional=True, fileFilter="OpenStreetMap (*.pbf *.osm)"),
    Request.text,
)
TRAVEL = choice("TRAVEL", "Travel on roads", "How.", {"By car": None, "By bike": "bike", "On foot": "foot"})
MEASURE = choice("MEASURE", "Measure on roads", "Minutes or metres.", {"Time": None, "Distance": "distance"})
PROVE = switch("PROVE", "Prove how near the best the answer is", "It takes some seconds more.")
EFFORT = number("EFFORT", "Effort", "A multiple of the default work. More is never worse.")
SEED = whole("SEED", "Seed", "It picks another search, just as repeatable.", least=0)
