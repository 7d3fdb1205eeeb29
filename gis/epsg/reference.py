"""Prints where PROJ puts points of WGS 84 in EPSG systems: those named, or else all, with their well-known texts."""

import math
import sys

from osgeo import gdal, osr

# As shares of the width and the height of a system's area of use.
SPOTS = [(0.5, 0.5), (0.13, 0.21), (0.88, 0.17), (0.83, 0.9), (0.2, 0.79)]
DIALECTS = ["WKT1_GDAL", "WKT1_ESRI", "WKT2"]

# Their axes point south and west, which ESRI's dialect has no way to say.
NOT_IN_ESRI = {8044, 8045}


def system(code: int) -> osr.SpatialReference:
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(code)
    crs.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return crs


def points(crs: osr.SpatialReference) -> list[str]:
    area = crs.GetAreaOfUse()
    conversion = osr.CreateCoordinateTransformation(system(4326), crs)
    if not area or not conversion:
        return []
    width = (area.east_lon_degree - area.west_lon_degree) % 360 or 360
    found = []
    for across, up in SPOTS:
        longitude = round(math.remainder(area.west_lon_degree + across * width, 360), 4)
        latitude = round(area.south_lat_degree + up * (area.north_lat_degree - area.south_lat_degree), 4)
        x, y, _ = conversion.TransformPoint(longitude, latitude)
        if math.isfinite(x):
            found.append(f"{longitude} {latitude} {x:.11g} {y:.11g}")
    return found


def main() -> None:
    gdal.PushErrorHandler("CPLQuietErrorHandler")
    gdal.SetConfigOption("OSR_USE_NON_DEPRECATED", "NO")
    named = [int(word) for word in sys.argv[1:]]
    every = sorted(int(crs.code) for crs in osr.GetCRSInfoListFromDatabase("EPSG"))
    for code in named or every:
        crs = system(code)
        if crs.IsCompound():
            crs.StripVertical()
        if crs.IsProjected() or crs.IsGeographic():
            texts = [] if named else [crs.ExportToWkt([f"FORMAT={each}", "MULTILINE=NO"]) or "" for each in DIALECTS]
            if texts and code in NOT_IN_ESRI:
                texts[1] = ""
            print(code, ";".join(points(crs)), *texts, sep="\t")


if __name__ == "__main__":
    main()
