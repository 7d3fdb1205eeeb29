"""The algorithms. Each fills the keywords of one function of the Python package.

An algorithm offers every option of its command, as an advanced parameter, unless it says otherwise here.
"""

import re
import tempfile
import warnings
from pathlib import Path
from typing import Any, ClassVar

from qgis.core import QgsProcessingAlgorithm, QgsProcessingContext, QgsProcessingException, QgsProcessingFeedback

from . import flagstar, outputs, parameters
from .declaration import Option
from .options import OPTIONS
from .request import Cancelled, Request

_RESULTS = (
    "<p>The sites come with their loads and distances. The cells are the areas that they serve, and the assignments say"
    " who goes where. Distances are metres on the ground for longitude and latitude, and otherwise in the layer's unit.</p>"
)
# QGIS itself reads, filters and converts layers, and formats their numbers.
_LEFT_TO_QGIS = {"layer", "where", "crs", "encoding", "demand_layer", "demand_where", "to_crs", "decimals"}

# They go to the algorithm's log instead.
warnings.filterwarnings("ignore", category=flagstar.FlagstarWarning)


class _Algorithm(QgsProcessingAlgorithm):
    TITLE: ClassVar[str]
    HELP: ClassVar[str]
    # By their keywords: the parameters that are not advanced, in their order; those that must be given; and the
    # options that are not offered, which takes those that are shown only with them too.
    BASIC: ClassVar[list[str]]
    REQUIRED: ClassVar[set[str]] = set()
    LEFT_OUT: ClassVar[set[str]]

    def inputs(self) -> list[Option]:
        """All that the algorithm's function takes."""
        return [parameters.COUNT, parameters.RASTER, parameters.ROAD_LINES, *OPTIONS, parameters.COST_WEIGHT]

    def _offered(self) -> list[Option]:
        left_out = self.LEFT_OUT | _LEFT_TO_QGIS | {"threads"}
        taken = {option.keyword: option for option in self.inputs() if option.keyword not in left_out}
        # In the studio's terms, QGIS always has files and never a rectangle.
        given = {"files", *taken}

        def applies(option: Option) -> bool:
            has_layer = not option.column_of or option.column_of in given
            return has_layer and all(given.intersection(any_of) for any_of in option.shown_with)

        return [taken.pop(keyword) for keyword in self.BASIC] + list(filter(applies, taken.values()))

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
        for option in self._offered():
            is_required, is_advanced = option.keyword in self.REQUIRED, option.keyword not in self.BASIC
            self.addParameter(parameters.define(option, is_required, is_advanced))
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
        keywords = {option.keyword: parameters.read(option, request) for option in self._offered()}
        if raster := keywords.pop("raster"):
            if keywords["demand"]:
                raise QgsProcessingException("Give the demand as a layer or as a raster, not as both.")
            keywords["demand"] = raster
        if lines := keywords.pop("road_lines"):
            if keywords["roads"]:
                raise QgsProcessingException("Give the roads as a file or as a layer, not as both.")
            keywords["roads"] = lines
        if weight := keywords.pop("cost_weight", None):
            if keywords["demand"]:
                raise QgsProcessingException("With a layer of demand, take the weight from that layer.")
            keywords["weight"] = weight
        if not any(keywords.get(name) for name in ("region", "demand", "costs")):
            raise QgsProcessingException("Give a region or a demand to serve.")
        counts = ["count", *(option.keyword for option in OPTIONS if option.replaces_count)]
        if "count" in keywords and keywords["goal"] != "cost" and not any(keywords.get(name) for name in counts):
            raise QgsProcessingException("Give the number of new sites, or a share to cover.")

        def follow(fraction: float) -> None:
            request.require_wanted()
            request.feedback.setProgress(100 * fraction)

        folder = request.scratch / "results"
        files = {
            name: file
            for name in ("REPORT", "WRITE_COSTS")
            if self.parameterDefinition(name)
            and (file := self.parameterAsFileOutput(request.values, name, request.context))
        }
        keywords |= {name.lower(): file for name, file in files.items()}
        result = self.call(**keywords, folder=folder, progress=follow)
        for note in result.notes:
            request.feedback.pushWarning(self._reworded(note.message, str(request.scratch)))
        return outputs.deliver(result, folder, request) | files

    def _reworded(self, message: str, scratch: str) -> str:
        """The message with the dialog's labels in place of temporary files and keywords."""

        def label(found: re.Match[str]) -> str:
            definition = self.parameterDefinition("COUNT" if found[1] == "n" else found[1].upper())
            return f"“{definition.description().partition(',')[0]}”" if definition else found[1]

        # The dialogs have no field for a system, as that is a property of the layer.
        message = re.sub(r"(, as in| with) `crs`[^;]*", " in the layer's properties", message)
        return re.sub(r"`(\w+)`", label, re.sub(re.escape(scratch) + r".(?:results.)?(\w+)\.\w+", label, message))


class Place(_Algorithm):
    TITLE = "Place sites"
    HELP = (
        "<p>Places new sites where they are nearest to everything. Give a <b>region</b> to spread them evenly over it, as"
        " for soil samples or sensors. Give a <b>demand</b> to put them near people or customers, as for clinics or"
        " depots; a region then only says where they may go.</p>"
    )
    BASIC: ClassVar = ["count", "region", "each", "demand", "weight", "fixed", "goal", "within", "cover"]
    LEFT_OUT: ClassVar = {"candidates", "costs"}


class Choose(_Algorithm):
    TITLE = "Choose among candidates"
    HELP = (
        "<p>Chooses the best of the <b>candidates</b>, such as lots or buildings, for a <b>demand</b> or a <b>region</b>."
        " It measures in straight lines, by a table of costs or along roads, and says how near the best its choice is"
        " proven to be. The chosen sites keep their attributes. With a <b>status</b>, it also says which of today's sites"
        " close, and the number counts all that end up open. For the least cost, leave the number unset to have it chosen.</p>"
    )
    BASIC: ClassVar = [
        "count",
        "candidates",
        "candidate_id",
        "status",
        "demand",
        "weight",
        "region",
        "fixed",
        "goal",
        "within",
        "cover",
    ]
    REQUIRED: ClassVar = {"candidates"}
    LEFT_OUT: ClassVar = {"each", "margin", "samples_per_cell"}


class Score(_Algorithm):
    TITLE = "Score sites"
    HELP = (
        "<p>Measures exactly how well any <b>sites</b> serve a <b>region</b> or a <b>demand</b>: the mean and the farthest"
        " distance and, with a reach, the share that is covered. Use it to compare today's sites with a plan.</p>"
    )
    BASIC: ClassVar = ["points", "region", "each", "demand", "weight", "within"]
    REQUIRED: ClassVar = {"points"}
    LEFT_OUT: ClassVar = {"costs"}

    def inputs(self) -> list[Option]:
        options = [option for option in OPTIONS if option.is_for_score]
        return [parameters.POINTS, parameters.RASTER, parameters.ROAD_LINES, *options]

    def call(self, **keywords: Any) -> flagstar.Result:
        return flagstar.score(**keywords)
