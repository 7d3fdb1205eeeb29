"""The algorithms. Each fills the keywords of one function of the Python package."""

import re
import tempfile
import warnings
from pathlib import Path
from typing import Any, ClassVar

from qgis.core import QgsProcessingAlgorithm, QgsProcessingContext, QgsProcessingException, QgsProcessingFeedback

from . import flagstar, outputs
from . import parameters as p
from .request import Cancelled, Request

_RESULTS = (
    "<p>The sites come with their loads and distances. The cells are the areas that they serve, and the assignments say"
    " who goes where. Distances are metres on the ground for longitude and latitude, and otherwise in the layer's unit.</p>"
)
_LIMITS = (p.EQUAL_SHARES, p.CAPACITY, p.MIN_LOAD, p.LOAD, p.MAX_DISTANCE)
_RARE = [one.advanced() for one in (p.RASTER, p.PER_AREA, p.CLIP, *_LIMITS)]
_ROUTES = [one.advanced() for one in (p.ROADS, p.TRAVEL, p.MEASURE)]
_SEARCH = [one.advanced() for one in (p.PROVE, p.EFFORT, p.SEED)]

# They go to the algorithm's log instead.
warnings.filterwarnings("ignore", category=flagstar.FlagstarWarning)


class _Algorithm(QgsProcessingAlgorithm):
    TITLE: ClassVar[str]
    HELP: ClassVar[str]
    PARAMETERS: ClassVar[list[p.Parameter]]

    def call(self, **keywords: Any) -> flagstar.Result:
        return flagstar.place(keywords.pop("count"), **keywords)

    def name(self) -> str:
        return type(self).__name__.lower()

    def displayName(self) -> str:
        return self.TITLE

    def shortHelpString(self) -> str:
        return self.HELP + _RESULTS

    def tags(self) -> list[str]:
        return ["location", "allocation", "facility", "median", "coverage", "sampling"]

    def createInstance(self) -> "_Algorithm":
        return type(self)()

    def initAlgorithm(self, _configuration: object = None) -> None:
        for parameter in self.PARAMETERS:
            self.addParameter(parameter.definition())
        outputs.define(self)

    def processAlgorithm(
        self, values: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        with tempfile.TemporaryDirectory(prefix="flagstar-", ignore_cleanup_errors=True) as scratch:
            try:
                return self._answer(Request(self, values, context, feedback, Path(scratch)))
            except Cancelled:
                return {}
            except flagstar.FlagstarError as error:
                raise QgsProcessingException(self._reworded(str(error), scratch)) from None

    def _answer(self, request: Request) -> dict[str, Any]:
        keywords = {one.name.lower(): one.read(request, one.name) for one in self.PARAMETERS}
        if raster := keywords.pop("raster"):
            if keywords["demand"]:
                raise QgsProcessingException("Give the demand as a layer or as a raster, not as both.")
            keywords["demand"] = raster
        if not any(keywords.get(name) for name in ("region", "demand", "costs")):
            raise QgsProcessingException("Give a region or a demand to serve.")
        if "count" in keywords and not any(keywords.get(name) for name in ("count", "cover", "count_from")):
            raise QgsProcessingException("Give the number of new sites, or a share to cover.")

        def follow(fraction: float) -> None:
            request.require_wanted()
            request.feedback.setProgress(100 * fraction)

        folder = request.scratch / "results"
        report = self.parameterAsFileOutput(request.values, "REPORT", request.context) or None
        result = self.call(**keywords, folder=folder, report=report, progress=follow)
        for note in result.notes:
            request.feedback.pushWarning(self._reworded(note.message, str(request.scratch)))
        return outputs.deliver(result, folder, request) | ({"REPORT": report} if report else {})

    def _reworded(self, message: str, scratch: str) -> str:
        """The message with the dialog's labels in place of temporary files and keywords."""

        def label(found: re.Match[str]) -> str:
            definition = self.parameterDefinition("COUNT" if found[1] == "n" else found[1].upper())
            return f"“{definition.description().partition(',')[0]}”" if definition else found[1]

        return re.sub(r"`(\w+)`", label, re.sub(re.escape(scratch) + r".(?:results.)?(\w+)\.\w+", label, message))


class Place(_Algorithm):
    TITLE = "Place sites"
    HELP = (
        "<p>Places new sites where they are nearest to everything. Give a <b>region</b> to spread them evenly over it, as"
        " for soil samples or sensors. Give a <b>demand</b> to put them near people or customers, as for clinics or"
        " depots; a region then only says where they may go.</p>"
    )
    PARAMETERS: ClassVar = [
        *(p.COUNT, p.REGION, p.EACH, p.DEMAND, p.WEIGHT, p.FIXED, p.GOAL, p.WITHIN, p.COVER),
        *_RARE,
        *(one.advanced() for one in (p.COUNT_FROM, p.MARGIN, p.SAMPLES, p.ORDER)),
        *_ROUTES,
        *_SEARCH,
    ]


class Choose(_Algorithm):
    TITLE = "Choose among candidates"
    HELP = (
        "<p>Chooses the best of the <b>candidates</b>, such as lots or buildings, for a <b>demand</b> or a <b>region</b>."
        " It measures in straight lines, by a table of costs or along roads, and says how near the best its choice is"
        " proven to be. The chosen sites keep their attributes.</p>"
    )
    PARAMETERS: ClassVar = [
        *(p.COUNT, p.CANDIDATES, p.CANDIDATE_ID, p.DEMAND, p.WEIGHT, p.REGION, p.FIXED, p.GOAL, p.WITHIN, p.COVER),
        *_RARE,
        *(one.advanced() for one in (p.COSTS, p.COST_COLUMNS, p.DEMAND_ID)),
        *_ROUTES,
        *_SEARCH,
    ]


class Score(_Algorithm):
    TITLE = "Score sites"
    HELP = (
        "<p>Measures exactly how well any <b>sites</b> serve a <b>region</b> or a <b>demand</b>: the mean and the farthest"
        " distance and, with a reach, the share that is covered. Use it to compare today's sites with a plan.</p>"
    )
    PARAMETERS: ClassVar = [
        *(p.POINTS, p.REGION, p.EACH, p.DEMAND, p.WEIGHT, p.WITHIN),
        *_RARE,
        *_ROUTES,
        p.PROVE.advanced(),
    ]

    def call(self, **keywords: Any) -> flagstar.Result:
        return flagstar.score(**keywords)
