"""Java processes that are kept between calls. `Resident.java` describes what they read and say."""

import atexit
import contextlib
import json
import os
import queue
import subprocess
import threading
from collections.abc import Iterator

from . import _launcher
from ._problems import FlagstarError


class Resident:
    """One process, which takes one call at a time. It ends by itself with this one, or after an idle minute."""

    def __init__(self, setting: object) -> None:
        self.setting = setting
        self.is_new = True
        self.stays = False
        self.lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        try:
            self.process = subprocess.Popen(
                [*_launcher.command(), "--resident"],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                # A buffer has a lock, which a fork could copy while it is held.
                bufsize=0,
                env=_launcher.environment(),
                creationflags=_launcher.NO_CONSOLE,
                # Ctrl-C is for the caller, who then cancels only the call.
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise FlagstarError(f"the command could not be started: {error}") from error
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self.process.stderr is not None
        rest = b""
        with self.process.stderr as said:
            while more := said.read(65536):
                *whole, rest = (rest + more).split(b"\n")
                for line in whole:
                    self.lines.put(line.decode(errors="replace"))
        self.process.wait()
        self.lines.put(None)

    def send(self, words: list[str] | None) -> None:
        """Starts a call or, without words, cancels it. If the process has ended, its lines say so."""
        assert self.process.stdin is not None
        line = ("" if words is None else json.dumps(words)).encode() + b"\n"
        with contextlib.suppress(OSError):
            while line:
                line = line[self.process.stdin.write(line) :]

    def hang_up(self) -> None:
        assert self.process.stdin is not None
        self.process.stdin.close()

    def end(self) -> None:
        self.process.kill()
        self.process.wait()
        self.hang_up()


class _Pool:
    """Calls from several threads each get a process of their own."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.idle: list[Resident] = []
        self.all: set[Resident] = set()

    def take(self, setting: object) -> Resident:
        with self.lock:
            while self.idle:
                resident = self.idle.pop()
                # A write to one that has ended would kill a program that does not ignore SIGPIPE.
                if resident.setting == setting and resident.process.poll() is None:
                    return resident
                self._end(resident)
            resident = Resident(setting)
            self.all.add(resident)
            return resident

    def give_back(self, resident: Resident) -> None:
        with self.lock:
            resident.is_new = False
            if resident.stays:
                self.idle.append(resident)
            else:
                self._end(resident)

    def _end(self, resident: Resident) -> None:
        self.all.discard(resident)
        resident.end()

    def end_idle(self) -> None:
        with self.lock:
            while self.idle:
                self._end(self.idle.pop())

    def disown(self) -> None:
        """After a fork the processes are the parent's, and must still see their input end when it does."""
        for resident in self.all:
            resident.hang_up()
            resident.process.returncode = 0
        self.lock, self.idle, self.all = threading.Lock(), [], set()


_POOL = _Pool()
atexit.register(_POOL.end_idle)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_POOL.disown)


def _folder() -> object:
    """Java cannot follow a change of folder, nor one that is renamed, or deleted and made again under its name."""
    try:
        folder = os.stat(os.curdir)
        return os.getcwd(), folder.st_dev, folder.st_ino
    except OSError as error:
        raise FlagstarError(f"the working folder cannot be used: {error.strerror}") from error


def _umask() -> list[bytes]:
    """Only Linux tells it. `os.umask` would change it for a moment, for other threads too."""
    try:
        with open("/proc/self/status", "rb") as status:
            return [line for line in status if line.startswith(b"Umask:")]
    except OSError:
        return []


@contextlib.contextmanager
def lent() -> Iterator[Resident]:
    """A process that was started as a new one would be now. It is kept if the borrower sets `stays`."""
    resident = _POOL.take((dict(os.environ), _folder(), _umask()))
    resident.stays = False
    try:
        yield resident
    finally:
        _POOL.give_back(resident)
