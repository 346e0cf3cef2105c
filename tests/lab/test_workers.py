"""What stops the other processes is named, and Ctrl+C stops them quietly."""

import os
import re
import signal
import subprocess
import sys
import threading
import time

import joblib
import psutil
import pytest

import eduboard as eb

COMMAND = "from eduboard.cli import main; main()"


class OnlyHere:
    def __reduce__(self):
        return __import__, ("module_that_workers_lack",)


@pytest.mark.parametrize(
    ("held", "cause"),
    [(threading.Lock(), "cannot pickle '_thread.lock'"), (OnlyHere(), "No module named 'module_that_workers_lack'")],
)
def test_a_bot_that_cannot_reach_a_worker_is_explained(held, cause):
    with pytest.raises(eb.EduboardError, match=f"{cause}.*jobs=1"):
        eb.simulate("tweeeet", [lambda view: held and view.legal_moves()[0], "greedy"], games=2, jobs=2)


def test_a_worker_that_ends_is_explained():
    with pytest.raises(eb.EduboardError, match="One of the processes ended"):
        eb.simulate("tweeeet", [lambda view: os._exit(1), "greedy"], games=2, jobs=2)


def test_the_systems_refusal_is_quoted(monkeypatch):
    def refuse(*_):
        raise OSError(24, "Too many open files")

    monkeypatch.setattr(joblib.Parallel, "__call__", refuse)
    before = signal.getsignal(signal.SIGINT)
    with pytest.raises(eb.EduboardError, match="Too many open files"):
        eb.simulate("tweeeet", games=2, jobs=2)
    assert signal.getsignal(signal.SIGINT) == before


def test_a_pupils_file_that_hides_a_module_from_the_workers_is_named(tmp_path):
    (tmp_path / "start.py").write_text(COMMAND)
    (tmp_path / "work").mkdir()
    (tmp_path / "work" / "random.py").write_text("dice = 6")
    words = [sys.executable, "../start.py", "simulate", "tweeeet", "--games", "4", "--jobs", "2"]
    ran = subprocess.run(words, cwd=tmp_path / "work", capture_output=True, text=True)
    assert re.search(r"ImportError: .*random\.py.*One of the processes ended", ran.stderr, re.DOTALL)


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_while_the_workers_start_gives_no_traceback():
    code = f"import signal; signal.signal(signal.SIGINT, signal.default_int_handler); {COMMAND}"
    words = [sys.executable, "-c", code, "simulate", "tweeeet", "--games", "5000", "--jobs", "2"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, start_new_session=True) as run:
        # Until a worker is in the middle of its imports.
        while not any(
            "LokyProcess" in str(child.cmdline()) and child.cpu_times().user > 0.1
            for child in psutil.Process(run.pid).children()
        ):
            assert run.poll() is None
            time.sleep(0.01)
        os.killpg(run.pid, signal.SIGINT)
        output = run.communicate()[0].decode()
    assert "Traceback" not in output
    assert "Aborted" in output or "stopped after" in output
