"""What the tests of all three integrations share. `integrations/check` builds what they need."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def examples():
    return ROOT / "examples"


@pytest.fixture(scope="session")
def built():
    return ROOT / "integrations" / "target"


@pytest.fixture(scope="session")
def command():
    """Runs the command itself, which every integration must agree with."""

    def run(*words):
        launcher = os.environ.get("FLAGSTAR", ROOT / "flagstar")
        done = subprocess.run([launcher, *map(str, words)], capture_output=True, text=True, check=False)
        assert done.returncode in (0, 3), done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def shown():
    """The blocks of code in a language that a page of the manual shows."""

    def blocks(page, language):
        text = (ROOT / "docs" / page).read_text(encoding="utf-8")
        found = [block.partition("```")[0] for block in text.split(f"```{language}\n")[1:]]
        assert found
        return found

    return blocks


@pytest.fixture(scope="session")
def clean():
    """An environment that knows nothing of the checkout."""
    return {name: value for name, value in os.environ.items() if name not in ("FLAGSTAR", "PYTHONPATH")}
