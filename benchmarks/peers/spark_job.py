"""Prepares the Spark job's input, and prints its output as the command would.

Usage: spark_job.py write FEATURES PARQUET
       spark_job.py take FOLDER          prints the points in the features' order, and removes the folder
"""

import shutil
import sys

import geopandas
import pandas


def main(verb: str, *paths: str) -> None:
    if verb == "write":
        geopandas.read_file(paths[0]).reset_index(names="feature").to_parquet(paths[1])
    else:
        points = pandas.read_parquet(paths[0]).sort_values(["feature", "point"])
        points[["x", "y"]].to_csv(sys.stdout, header=False, index=False)
        shutil.rmtree(paths[0])


if __name__ == "__main__":
    main(*sys.argv[1:])
