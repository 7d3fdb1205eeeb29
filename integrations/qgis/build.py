"""Packs the plugin and the Python package's wheel into the zip file that QGIS installs.

Usage: python integrations/qgis/build.py WHEEL ZIP
"""

import sys
import zipfile
from pathlib import Path

PLUGIN = Path(__file__).resolve().parent / "flagstar_qgis"


def pack(wheel: Path, target: Path) -> None:
    version = wheel.name.split("-")[1]
    with zipfile.ZipFile(wheel) as package, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as plugin:
        metadata = (PLUGIN / "metadata.txt").read_text(encoding="utf-8")
        plugin.writestr(f"{PLUGIN.name}/metadata.txt", metadata.replace("\nversion=0\n", f"\nversion={version}\n"))
        for file in sorted(PLUGIN.glob("*.py")):
            plugin.write(file, f"{PLUGIN.name}/{file.name}")
        for name in package.namelist():
            if name.startswith("flagstar/"):
                plugin.writestr(f"{PLUGIN.name}/{name}", package.read(name))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    pack(Path(sys.argv[1]), Path(sys.argv[2]))
