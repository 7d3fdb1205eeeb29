"""The usual recipe for a population raster: weighted k-means on the centres of its cells. It also makes up such a raster.

Usage: python kmeans_raster.py N FILE.tif             prints the centres as "x,y" lines
       python kmeans_raster.py --make ACROSS FILE.tif  writes a square of so many cells across
"""

import sys

import numpy as np
import tifffile
from sklearn.cluster import KMeans

WEST, NORTH, SIDE = 450_000.0, 5_400_000.0, 100_000.0
TOWNS = 300
PIXEL_SCALE, TIE_POINT, GEO_KEYS = 33550, 33922, 34735
UTM_32N = (1, 1, 0, 2, 1024, 0, 1, 1, 3072, 0, 1, 32632)


def make(across: int, path: str) -> None:
    """The towns are the same at any resolution."""
    random = np.random.default_rng(1)
    x, y, size = random.random((3, TOWNS, 1))
    spread = 0.005 + 0.08 * size
    centres = (np.arange(across) + 0.5) / across
    columns, rows = (np.exp(-0.5 * ((centres - middle) / spread) ** 2) / spread for middle in (x, y))
    people = (rows.T @ columns) * random.exponential(size=(across, across))
    cell = SIDE / across
    tags = [
        (PIXEL_SCALE, "d", 3, (cell, cell, 0.0)),
        (TIE_POINT, "d", 6, (0.0, 0.0, 0.0, WEST, NORTH, 0.0)),
        (GEO_KEYS, "H", len(UTM_32N), UTM_32N),
    ]
    tifffile.imwrite(path, people.astype(np.float32), rowsperstrip=16, extratags=tags)


def print_centres(count: int, path: str) -> None:
    """With one start, which is scikit-learn's default."""
    people = tifffile.imread(path)
    rows, columns = np.nonzero(people)
    cell = SIDE / len(people)
    points = np.column_stack([WEST + cell * (columns + 0.5), NORTH - cell * (rows + 0.5)])
    model = KMeans(n_clusters=count, random_state=0).fit(points, sample_weight=people[rows, columns])
    for x, y in model.cluster_centers_:
        print(f"{x},{y}")


if __name__ == "__main__":
    if sys.argv[1] == "--make":
        make(int(sys.argv[2]), sys.argv[3])
    else:
        print_centres(int(sys.argv[1]), sys.argv[2])
