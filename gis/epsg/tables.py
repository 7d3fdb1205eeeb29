"""Writes Flagstar's tables of EPSG systems and datums from PROJ's database. See docs/coordinate-systems.md."""

import math
import re
import sqlite3
import subprocess
from pathlib import Path

from osgeo import gdal, osr

FOLDER = Path(__file__).parent.parent / "src/main/resources/org/flagstar/gis/internal/crs"
DATABASE = next(file for folder in osr.GetPROJSearchPaths() if (file := Path(folder) / "proj.db").exists())
ARC_SECOND = math.pi / 648000

# The datum's row and the unit's column say what these do.
NOT_OF_THE_PROJECTION = re.compile(
    "datum|ellps|a|b|f|rf|R|towgs84|nadgrids|pm|units|to_meter|vunits|geoidgrids|no_defs|wktext|type"
)

database = sqlite3.connect(f"file:{DATABASE}?mode=ro", uri=True)


def number(value: float) -> str:
    return f"{value + 0.0:.15g}"


def key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower().replace("+", "plus"))


def system(code: int) -> osr.SpatialReference:
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(code)
    return crs


def aliases(table: str, code: int, source: str = "%") -> list[str]:
    query = "select alt_name from alias_name where table_name = ? and auth_name = 'EPSG' and code = ? and source like ?"
    return [name for (name,) in database.execute(query, (table, code, source))]


def words_of(text: str) -> dict[str, str]:
    return {name: value for name, _, value in (word.lstrip("+").partition("=") for word in text.split())}


def projection(crs: osr.SpatialReference) -> str:
    """PROJ's parameters, without those that have their default; a method that PROJ lacks goes by its name."""
    words = words_of(crs.ExportToProj4())
    method = re.search(r'METHOD\["([^"]*)', crs.ExportToWkt(["FORMAT=WKT2"]))[1]
    # These are defined on a sphere and computed on the ellipsoid by PROJ 9.1, so files may mean either.
    if not words or (method.endswith("Equal Area (Spherical)") and crs.GetInvFlattening()):
        return "proj=" + method.replace(" ", "_")
    if (crs.GetAxisOrientation(None, 0), crs.GetAxisOrientation(None, 1)) == (osr.OAO_South, osr.OAO_West):
        words["axis"] = "swu"
    radius = words.get("R") or (words.get("a") if words.get("a") == words.get("b") else None)
    words = {name: value for name, value in words.items() if not NOT_OF_THE_PROJECTION.fullmatch(name)}
    if radius and crs.GetInvFlattening():
        words["R"] = radius
    defaults = {"lat_0": "0", "lon_0": "0", "x_0": "0", "y_0": "0", "k": "1", "k_0": "1"}
    return " ".join(f"{name}={value}".rstrip("=") for name, value in words.items() if defaults.get(name) != value)


def helmert(pipeline: str, meridian: float) -> list[float] | None:
    """A pipeline's steps as one position-vector shift, or None if it needs a grid or an epoch."""
    total = [0.0] * 7
    for step in map(words_of, pipeline.split("+step")):
        if step.get("proj") in ("helmert", "molobadekas") and "t_epoch" not in step:
            x, y, z, rx, ry, rz, s = (float(step.get(name, 0)) for name in ("x", "y", "z", "rx", "ry", "rz", "s"))
            px, py, pz = (float(step.get(name, 0)) for name in ("px", "py", "pz"))
            if step.get("convention") == "coordinate_frame":
                rx, ry, rz = -rx, -ry, -rz
            # Molodensky-Badekas turns about a point other than the Earth's centre.
            x -= s * 1e-6 * px + (ry * pz - rz * py) * ARC_SECOND
            y -= s * 1e-6 * py + (rz * px - rx * pz) * ARC_SECOND
            z -= s * 1e-6 * pz + (rx * py - ry * px) * ARC_SECOND
            sign = -1 if "inv" in step else 1
            total = [old + sign * term for old, term in zip(total, (x, y, z, rx, ry, rz, s), strict=True)]
        elif step.get("proj") == "longlat" and re.fullmatch(r"-?[0-9.]+", step.get("pm", "")):
            # A turn of all longitudes, beyond that to Greenwich, is a rotation about the axis.
            total[5] += (1 if "inv" in step else -1) * (float(step["pm"]) - meridian) * 3600
        elif step.get("proj") not in ("pipeline", "noop", "axisswap", "unitconvert", "push", "pop", "cart", "longlat"):
            return None
    return total


def shifts(code: int, meridian: float) -> list[str]:
    """The ways to WGS 84 in PROJ's order, each as west, south, east, north, accuracy and seven parameters."""
    command = f"projinfo -s EPSG:{code} -t EPSG:4326 --spatial-test intersects --grid-check none --hide-ballpark"
    listing = subprocess.run(
        [*command.split(), "-o", "PROJ,WKT2:2019"], capture_output=True, text=True, check=True
    ).stdout
    found = []
    for operation in listing.split("Operation No.")[1:]:
        pipeline = re.search(r"PROJ string:\n(\+proj.*?)\n\n", operation, re.DOTALL)
        boxes = re.findall(r"BBOX\[([^\]]*)", operation)
        accuracy = re.search(r", ([0-9.]+) m, ", operation.split("PROJ string")[0])
        parameters = helmert(pipeline[1], meridian) if pipeline else None
        if parameters and boxes:
            south, west, north, east = boxes[-1].split(",")
            terms = [number(round(term, 6)) for term in parameters]
            found.append(" ".join([west, south, east, north, accuracy[1] if accuracy else "999", *terms]))
    return list(dict.fromkeys(found))


def datum_row(datum: int, codes: list[int]) -> list[str]:
    crs = system(codes[0])
    (name,) = database.execute(
        "select name from geodetic_datum where auth_name = 'EPSG' and code = ?", (datum,)
    ).fetchone()
    names = [name, name.removesuffix(" ensemble"), crs.GetName(), *aliases("geodetic_datum", datum)]
    names += aliases("geodetic_crs", codes[0])
    keys = dict.fromkeys(key(re.sub("^(D|GCS)_", "", each)) for each in names)
    meridian = re.search(
        r'PRIMEM\["([^"]*)",([^,\]]*),\s*ANGLEUNIT\["[^"]*",([^,\]]*)', crs.ExportToWkt(["FORMAT=WKT2"])
    )
    longitude = round(math.degrees(float(meridian[2]) * float(meridian[3])), 10)
    return [
        str(datum),
        crs.GetAttrValue("DATUM") or name,
        crs.GetAttrValue("SPHEROID") or "unnamed",
        number(crs.GetSemiMajor()),
        number(crs.GetInvFlattening()),
        meridian[1],
        number(longitude),
        " " + " ".join(keys) + " ",
        ";".join(shifts(codes[0], longitude)),
    ]


def write(name: str, columns: str, rows: list[list[str]]) -> None:
    (version,) = database.execute("select value from metadata where key = 'EPSG.VERSION'").fetchone()
    head = (
        f"# Made by gis/epsg/tables.py from the EPSG Dataset {version} (IOGP), whose terms of use apply.\n# {columns}\n"
    )
    (FOLDER / name).write_text(head + "".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")


def main() -> None:
    gdal.PushErrorHandler("CPLQuietErrorHandler")
    gdal.SetConfigOption("OSR_USE_NON_DEPRECATED", "NO")
    ranked = []
    datums: dict[int, list[int]] = {}
    for code, name, datum, kind, deprecated in database.execute(
        "select code, name, datum_code, type, deprecated from geodetic_crs"
        " where auth_name = 'EPSG' and type like 'geographic%' order by deprecated, type, code"
    ):
        datums.setdefault(datum, []).append(code)
        unit = number(round(math.degrees(system(code).GetAngularUnits()), 12))
        ranked.append(((deprecated, kind != "geographic 2D", code), [code, name, datum, unit, "proj=longlat", ""]))
    for code, name, datum, deprecated in database.execute(
        "select p.code, p.name, g.datum_code, p.deprecated from projected_crs p join geodetic_crs g"
        " on g.auth_name = p.geodetic_crs_auth_name and g.code = p.geodetic_crs_code where p.auth_name = 'EPSG'"
    ):
        crs = system(code)
        esri = "".join(aliases("projected_crs", code, "ESRI")[:1])
        row = [code, name, datum, number(crs.GetLinearUnits()), projection(crs), esri if key(esri) != key(name) else ""]
        ranked.append(((deprecated, bool(crs.EPSGTreatsAsNorthingEasting()), code), row))
    compounds = database.execute("select code, horiz_crs_code from compound_crs where auth_name = 'EPSG' order by code")
    write(
        "systems.tsv",
        "code, name, datum, metres or degrees per unit, projection, ESRI's name; the likelier of two equal systems comes"
        " first. A system with heights has only the code of its horizontal part.",
        [[str(cell) for cell in row] for row in [*(row for _, row in sorted(ranked)), *compounds]],
    )
    write(
        "datums.tsv",
        "code, name, ellipsoid, radius, inverse flattening, prime meridian, its longitude, spellings, shifts to WGS 84",
        [datum_row(datum, codes) for datum, codes in datums.items()],
    )


if __name__ == "__main__":
    main()
