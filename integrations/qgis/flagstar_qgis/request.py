"""Reads what the user chose in a dialog, a model or a batch."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsFeatureRequest,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeatureSource,
    QgsProcessingFeedback,
    QgsVectorFileWriter,
    QgsWkbTypes,
)


class Cancelled(Exception):
    """The user has cancelled."""


@dataclass(frozen=True)
class Request:
    algorithm: QgsProcessingAlgorithm
    values: dict[str, Any]
    context: QgsProcessingContext
    feedback: QgsProcessingFeedback
    scratch: Path

    def require_wanted(self) -> None:
        if self.feedback.isCanceled():
            raise Cancelled

    def text(self, name: str) -> str | None:
        return self.algorithm.parameterAsString(self.values, name, self.context) or None

    def texts(self, name: str) -> list[str]:
        return [part.strip() for part in (self.text(name) or "").split(";") if part.strip()]

    def choices(self, name: str) -> list[str]:
        return [value for value in self.algorithm.parameterAsEnumStrings(self.values, name, self.context) if value]

    def switch(self, name: str) -> bool:
        return bool(self.algorithm.parameterAsBoolean(self.values, name, self.context))

    def index(self, name: str) -> int:
        return int(self.algorithm.parameterAsEnum(self.values, name, self.context))

    def number(self, name: str) -> float | None:
        return self.algorithm.parameterAsDouble(self.values, name, self.context) if self.text(name) else None

    def whole(self, name: str) -> int | None:
        return self.algorithm.parameterAsInt(self.values, name, self.context) if self.text(name) else None

    def raster(self, name: str) -> str | None:
        layer = self.algorithm.parameterAsRasterLayer(self.values, name, self.context)
        if layer is None:
            return None
        provider = layer.dataProvider()
        if not os.path.isfile(layer.source()) or layer.crs() != provider.crs() or provider.userNoDataValues(1):
            raise QgsProcessingException(
                f"{layer.name()} is no file, or has another system or other no-data values in QGIS than in its file;"
                " export it as a GeoTIFF first"
            )
        return str(layer.source())

    def layer(self, name: str) -> Path | None:
        return self._copy(name, QgsWkbTypes.Unknown)

    def table(self, name: str) -> Path | None:
        return self._copy(name, QgsWkbTypes.NoGeometry)

    def _copy(self, name: str, shape: Any) -> Path | None:
        """A file of the features as QGIS has them: with their selection, filter, joins, edits and stated system."""
        source = self.algorithm.parameterAsSource(self.values, name, self.context)
        if source is None:
            if self.values.get(name):
                raise QgsProcessingException(self.algorithm.invalidSourceError(self.values, name))
            return None
        file = self.scratch / f"{name.lower()}.gpkg"
        options = QgsVectorFileWriter.SaveVectorOptions()
        # The layer's own `fid` must stay an ordinary field, which may repeat.
        options.layerOptions = ["FID=flagstar_fid", "GEOMETRY_NAME=flagstar_geom", "SPATIAL_INDEX=NO"]
        writer = QgsVectorFileWriter.create(
            str(file), source.fields(), shape, source.sourceCrs(), self.context.transformContext(), options
        )
        # Flagstar repairs polygons, and says so.
        for feature in source.getFeatures(
            QgsFeatureRequest(), QgsProcessingFeatureSource.FlagSkipGeometryValidityChecks
        ):
            self.require_wanted()
            if feature.hasGeometry() and QgsWkbTypes.isCurvedType(feature.geometry().wkbType()):
                straight = feature.geometry()
                straight.convertToStraightSegment()
                feature.setGeometry(straight)
            if not writer.addFeature(feature):
                raise QgsProcessingException(f"{source.sourceName()} could not be copied: {writer.errorMessage()}")
        del writer  # This closes the file.
        return file
