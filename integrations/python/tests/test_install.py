"""The package as users get it: in a clean environment, away from the checkout."""

import json
import subprocess
import sys
import sysconfig

import pytest

PLAIN = "import flagstar, json; print(json.dumps(flagstar.place(5, rectangle=(1.4, 1.0)).points))"


def install(folder, source, clean):
    """Lends the new environment this one's pip and setuptools, so that no index is needed."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    python = folder / "bin" / "python"
    options = ["--quiet", "--no-index", "--no-build-isolation", "--no-cache-dir"]
    lent = clean | {"PYTHONPATH": sysconfig.get_path("purelib")}
    subprocess.run([python, "-m", "pip", "install", *options, source], check=True, env=lent, cwd=folder)
    return python


def run(python, script, environment):
    return subprocess.run(
        [python, "-c", script], capture_output=True, text=True, env=environment, cwd=python.parents[1], check=False
    )


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory, built, clean):
    (wheel,) = built.glob("*.whl")
    return install(tmp_path_factory.mktemp("wheel") / "an énvironment", wheel, clean)


def test_the_wheel_needs_only_java(from_wheel, command, clean):
    assert json.loads(run(from_wheel, PLAIN, clean).stdout) == json.loads(command(5, 1.4, 1.0, "--json"))["points"]
    assert list(from_wheel.parents[1].glob("lib/*/site-packages/flagstar/program/NOTICE.txt"))
    frames = run(from_wheel, "import flagstar; flagstar.place(1, rectangle=(1, 1)).sites", clean)
    assert frames.stderr.endswith("pip install geopandas\n")


@pytest.mark.parametrize("java", [None, "echo 'openjdk full version \"11.0.2+9\"' >&2"])
def test_without_java_one_line_says_what_to_install(from_wheel, tmp_path, java):
    if java:
        (tmp_path / "java").write_text(f"#!/bin/sh\n{java}\n")
        (tmp_path / "java").chmod(0o755)
    last = run(from_wheel, PLAIN, {"PATH": str(tmp_path)}).stderr.splitlines()[-1]
    assert "FlagstarError" in last and "install Java 17 or later" in last


def test_it_installs_from_a_git_url(tmp_path, root, command, clean):
    """Takes the last commit."""
    python = install(tmp_path / "environment", f"git+{root.as_uri()}#subdirectory=integrations/python", clean)
    assert json.loads(run(python, PLAIN, clean).stdout) == json.loads(command(5, 1.4, 1.0, "--json"))["points"]
