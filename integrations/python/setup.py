"""Builds the Java program of this checkout into the package."""

import shutil
import subprocess
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from setuptools import setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).resolve().parents[2]
if not (ROOT / "distribution" / "pom.xml").is_file():
    raise SystemExit("flagstar: the package is built from a whole checkout of Flagstar, as it carries the Java program")
VERSION = ElementTree.parse(ROOT / "pom.xml").findtext("{*}version", "")


class BuildWithJars(build_py):
    def run(self) -> None:
        # An editable install runs the checkout's own launcher.
        if not self.editable_mode:
            package = Path(self.build_lib, "flagstar")
            shutil.rmtree(package, ignore_errors=True)
            unpack(build_archive(), package / "program")
        super().run()


def build_archive() -> Path:
    maven = shutil.which("mvn")
    if maven is None:
        raise SystemExit("flagstar: building the package needs Apache Maven and a JDK, version 17 or later")
    options = ["--batch-mode", "--quiet", "--projects", "distribution", "--also-make", "-Dmaven.test.skip"]
    subprocess.run([maven, *options, "package"], cwd=ROOT, check=True)
    return ROOT / "distribution" / "target" / f"flagstar-{VERSION}.zip"


def unpack(archive: Path, folder: Path) -> None:
    with zipfile.ZipFile(archive) as files:
        for entry in files.infolist():
            entry.filename = entry.filename.partition("/")[2]
            if entry.filename.startswith(("lib/", "licenses/", "NOTICE")):
                files.extract(entry, folder)


setup(version=VERSION, cmdclass={"build_py": BuildWithJars})
