"""Adds the algorithms to the Processing toolbox."""

from qgis.core import QgsApplication, QgsProcessingProvider

from .algorithms import Choose, Place, Score


class Provider(QgsProcessingProvider):
    def id(self) -> str:
        return "flagstar"

    def name(self) -> str:
        return "Flagstar"

    def loadAlgorithms(self) -> None:
        for algorithm in (Place, Choose, Score):
            self.addAlgorithm(algorithm())


class Plugin:
    def initProcessing(self) -> None:
        self._provider = Provider()
        QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        self.initProcessing()

    def unload(self) -> None:
        QgsApplication.processingRegistry().removeProvider(self._provider)
