"""Finds the command: the one that FLAGSTAR names, the jars that the package carries, or the checkout's."""

import functools
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from ._problems import FlagstarError

_PACKAGE = Path(__file__).resolve().parent
_INSTALL_JAVA = "install Java 17 or later, as with `conda install -c conda-forge openjdk`, or set JAVA_HOME"

# A program with windows, such as QGIS, would open a console for each run on Windows.
NO_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)


def command() -> list[str]:
    """The words that stand for `flagstar`."""
    if named := os.environ.get("FLAGSTAR"):
        launcher = shutil.which(os.path.expanduser(named))
        if launcher is None:
            raise FlagstarError(f"FLAGSTAR is {named}, which is no program; set it to Flagstar's launcher, or unset it")
        return [launcher]
    lib = _PACKAGE / "program" / "lib"
    if lib.is_dir():
        # Not through a launcher: wheels may lose the right to run one, and cmd.exe would interpret the user's text.
        options = shlex.split(os.environ.get("FLAGSTAR_JAVA_OPTS", ""), posix=os.name != "nt")
        return [_java(), f"@{lib / 'jvm.options'}", *options, "-cp", str(lib / "*"), "org.flagstar.app.Main"]
    checkout = _PACKAGE.parent.parent.parent / "flagstar"
    if checkout.is_file():
        return [str(checkout)]
    raise FlagstarError(
        "this copy of the package has no Java program; install its wheel, or set FLAGSTAR to a launcher"
    )


def environment() -> dict[str, str]:
    """In the C locale Java cannot open a file whose path is not ASCII."""
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_CTYPE") or os.environ.get("LANG") or "C"
    return {**os.environ, **({"LC_ALL": "C.UTF-8"} if locale in ("C", "POSIX") else {})}


def _java() -> str:
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=os.path.join(home, "bin") if home else None)
    if java is None:
        cause = f"JAVA_HOME is {home}, which has no bin/java" if home else "Java was not found"
        raise FlagstarError(f"{cause}; {_INSTALL_JAVA}")
    _require_17(java)
    return java


@functools.cache
def _require_17(java: str) -> None:
    answer = subprocess.run([java, "-fullversion"], capture_output=True, creationflags=NO_CONSOLE, check=False)
    version = re.search(rb'version "(\d+)', answer.stderr)
    if version is None or int(version[1]) < 17:
        raise FlagstarError(f"{java} is too old, or does not run; {_INSTALL_JAVA}")
