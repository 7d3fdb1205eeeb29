"""The Java process that is kept between calls."""

import concurrent.futures
import multiprocessing
import os
import re
import signal
import subprocess
import sys
import tempfile
import time

import flagstar
import pytest

ENDLESS = {"n": 3000, "rectangle": (1, 1), "effort": 1000}


def children(parent):
    listed = subprocess.run(["pgrep", "-P", str(parent)], capture_output=True, text=True, check=False)
    return [int(child) for child in listed.stdout.split()]


def await_end(process):
    """One that nobody has waited for yet is still listed, with the state Z."""
    for _ in range(600):
        state = subprocess.run(["ps", "-o", "state=", "-p", str(process)], capture_output=True, check=False)
        if state.stdout.strip() in (b"", b"Z"):
            return
        time.sleep(0.05)
    pytest.fail("the process is still running")


def points(n):
    return flagstar.place(n, rectangle=(1.4, 1.0), effort=0.1, details=False).points


def test_one_process_outlasts_a_refusal_and_a_cancelled_call_which_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    first = points(5)
    (java,) = children(os.getpid())

    def stop(fraction):
        if fraction > 0:
            raise InterruptedError

    with pytest.raises(flagstar.FlagstarError):
        points(0)
    assert children(os.getpid()) == [java]
    with pytest.raises(InterruptedError):
        flagstar.place(**ENDLESS, progress=stop, output=tmp_path / "sites.csv")
    assert points(5) == first
    assert len(children(os.getpid())) == 1
    assert not list(tmp_path.iterdir())


def test_a_process_that_has_ended_when_idle_is_replaced(monkeypatch):
    monkeypatch.setenv("FLAGSTAR_JAVA_OPTS", "-Dflagstar.idle=1")
    first = points(5)
    (java,) = children(os.getpid())
    await_end(java)
    assert points(5) == first


def test_files_are_found_from_the_folder_of_each_call(tmp_path, monkeypatch):
    for x in (1, 2):
        (tmp_path / str(x)).mkdir()
        monkeypatch.chdir(tmp_path / str(x))
        (tmp_path / str(x) / "homes.csv").write_text(f"x,y,w\n{x}000,0,9\n0,0,1\n")
        assert flagstar.place(1, demand="homes.csv", weight="w", crs="planar").points == [(1000 * x, 0)]


def test_a_folder_that_is_renamed_is_followed_and_one_that_is_deleted_is_refused(tmp_path, monkeypatch):
    (tmp_path / "old").mkdir()
    monkeypatch.chdir(tmp_path / "old")
    points(2)
    folder = (tmp_path / "old").rename(tmp_path / "new")
    flagstar.place(2, rectangle=(1, 1), output="sites.csv")
    (folder / "sites.csv").unlink()
    folder.rmdir()
    with pytest.raises(flagstar.FlagstarError, match="the working folder"):
        points(2)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells the mask")
def test_a_file_gets_the_permissions_of_the_latest_mask(tmp_path):
    before = os.umask(0o022)
    try:
        points(2)
        os.umask(0o077)
        flagstar.place(2, rectangle=(1, 1), output=tmp_path / "sites.csv")
    finally:
        os.umask(before)
    assert (tmp_path / "sites.csv").stat().st_mode & 0o777 == 0o600


def test_a_process_that_has_ended_is_not_written_to():
    """That would end a program that has restored the default action of SIGPIPE."""
    points(2)
    (java,) = children(os.getpid())
    os.kill(java, signal.SIGTERM)
    while java in children(os.getpid()):
        time.sleep(0.01)
    broken = []
    before = signal.signal(signal.SIGPIPE, lambda *_: broken.append(True))
    try:
        points(2)
    finally:
        signal.signal(signal.SIGPIPE, before)
    assert not broken


@pytest.mark.filterwarnings("ignore")
def test_threads_and_forks_get_their_own_answers():
    expected = [points(n) for n in range(2, 8)]
    with concurrent.futures.ThreadPoolExecutor(2) as threads:
        assert list(threads.map(points, range(2, 8))) == expected
    kept = children(os.getpid())
    with multiprocessing.get_context("fork").Pool(2) as forks:
        assert forks.map(points, range(2, 8)) == expected
    assert points(2) == expected[0]
    assert children(os.getpid()) == kept


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGKILL])
def test_a_long_run_shows_progress_and_ends_with_its_parent(root, sent):
    # -S leaves out every installed package. A background job's children would ignore the signal.
    script = "import signal, flagstar; signal.signal(2, signal.default_int_handler); "
    script += f"flagstar.place(**{ENDLESS}, progress=True)"
    folder = root / "integrations" / "python"
    with subprocess.Popen([sys.executable, "-S", "-c", script], cwd=folder, stderr=subprocess.PIPE) as python:
        assert re.fullmatch(rb"\rflagstar: +\d+%", python.stderr.read(15))
        (java,) = children(python.pid)
        python.send_signal(sent)
        assert (b"KeyboardInterrupt" in python.communicate(timeout=60)[1]) == (sent == signal.SIGINT)
    await_end(java)
