"""Makes the maps' backdrop from countries-50m.json of the npm package world-atlas 2.0.2, which is Natural Earth 4.1.0.

Usage: python convert.py countries-50m.json ../src/main/resources/org/flagstar/gis/internal/result/countries.txt.gz
A line is the shell of one polygon, as steps in longitude and latitude, in hundredths of a degree.
"""

import gzip
import json
import sys
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

Point = tuple[int, int]
TURN = 36_000


def shell(world: dict[str, Any], arcs: list[int]) -> list[Point]:
    """Longitudes run on across the antimeridian, and a ring round the South Pole is closed there."""
    (x_scale, y_scale), (west, south) = world["transform"]["scale"], world["transform"]["translate"]
    ring: list[Point] = []
    for arc in arcs:
        points = list(accumulate(world["arcs"][max(arc, ~arc)], lambda a, b: (a[0] + b[0], a[1] + b[1])))
        for column, row in points[:: -1 if arc < 0 else 1]:
            x, y = round(100 * (west + column * x_scale)), round(100 * (south + row * y_scale))
            x -= TURN * round((x - ring[-1][0]) / TURN) if ring else 0
            if not ring or ring[-1] != (x, y):
                ring.append((x, y))
    return ring if ring[0] == ring[-1] else [*ring, (ring[-1][0], -9000), (ring[0][0], -9000), ring[0]]


def main(source: Path, target: Path) -> None:
    world = json.loads(source.read_text(encoding="utf-8"))
    lines = []
    for country in world["objects"]["countries"]["geometries"]:
        for polygon in country["arcs"] if country["type"] == "MultiPolygon" else [country["arcs"]]:
            ring = max((shell(world, arcs) for arcs in polygon), key=len)
            if len(ring) > 3:
                lines.append(" ".join(f"{b[0] - a[0]} {b[1] - a[1]}" for a, b in pairwise([(0, 0), *ring[:-1]])))
    target.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
