"""A QGIS profile with the plugin's zip file installed, as its plugin manager would leave it."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

PREFIX = Path(sys.prefix)


@pytest.fixture(scope="session")
def environment(tmp_path_factory, built, clean):
    home = tmp_path_factory.mktemp("qgis")
    plugins = home / "profiles" / "default" / "python" / "plugins"
    with zipfile.ZipFile(built / "flagstar-qgis.zip") as plugin:
        plugin.extractall(plugins)
    share = PREFIX / "share"
    return clean | {
        "QGIS_CUSTOM_CONFIG_PATH": str(home),
        "QT_QPA_PLATFORM": "offscreen",
        # What activating the conda environment would set.
        "QGIS_PREFIX_PATH": str(PREFIX),
        "PROJ_DATA": str(share / "proj"),
        "GDAL_DATA": str(share / "gdal"),
        "PYTHONHOME": str(PREFIX),
        "PYTHONPATH": os.pathsep.join(map(str, [share / "qgis/python", share / "qgis/python/plugins", plugins])),
    }


@pytest.fixture(scope="session")
def qgis_process(environment):
    def run(*words, cwd=None):
        words = [PREFIX / "bin" / "qgis_process", *map(str, words)]
        return subprocess.run(words, capture_output=True, text=True, env=environment, cwd=cwd, check=False)

    assert run("plugins", "enable", "flagstar_qgis").returncode == 0
    return run


@pytest.fixture(scope="session")
def process(qgis_process):
    def run(algorithm, **values):
        done = qgis_process("--json", "run", algorithm, "--", *(f"{name}={value}" for name, value in values.items()))
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run
