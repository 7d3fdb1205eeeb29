"""Flagstar's algorithms for QGIS Processing."""

from .plugin import Plugin


def classFactory(_interface: object) -> Plugin:
    return Plugin()
