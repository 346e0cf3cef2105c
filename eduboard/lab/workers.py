"""Games played in other processes, by joblib."""

from __future__ import annotations

import multiprocessing
import pickle
import re
import signal
import threading
import warnings
from collections.abc import Generator, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager

from eduboard.core.errors import EduboardError
from eduboard.lab.plan import Plan
from eduboard.lab.playing import Played, play_round

LONGEST_CAUSE = 300


def rounds(plan: Plan, jobs: int, seconds: float) -> Generator[Played, None, None]:
    """In order, so that an interrupted run is the start of the whole one."""
    from joblib import Parallel, delayed

    tasks = (delayed(_play)(plan, number, seconds) for number in range(1, plan.games + 1))
    try:
        with warnings.catch_warnings():
            # After an interrupt joblib points out the games that were cancelled.
            warnings.filterwarnings("ignore", ".*tasks.*(cancelled|not used)")
            with _deaf_to_ctrl_c():
                coming = Parallel(jobs, return_as="generator")(tasks)
            with closing(coming):
                yield from coming
    except EduboardError:
        raise
    except pickle.PicklingError as error:
        raise EduboardError(
            "A bot, a measure or a house rule uses something that cannot be sent to another process: {cause}. "
            "Try jobs=1.",
            cause=_cause(error),
        ) from None
    except Exception as error:
        if isinstance(error, BrokenProcessPool) and not error.__cause__:
            raise EduboardError(
                "One of the processes ended. If it printed no cause, the memory may have run out, or a bot ended it. "
                "Try jobs=1."
            ) from None
        raise EduboardError("The other processes failed: {cause}. Try jobs=1.", cause=_cause(error)) from error


def _play(plan: Plan, number: int, seconds: float) -> Played:
    # On Windows a worker does not inherit its deafness.
    if multiprocessing.parent_process() and threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    return play_round(plan, number, seconds)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Ctrl+C goes to every process, and each would print a traceback. Those started here ignore it; we end them."""
    before = signal.getsignal(signal.SIGINT)
    if before is None or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _cause(error: BaseException) -> str:
    """joblib wraps what went wrong, as the text of its traceback, in an error that only guesses."""
    # The last line is not always the error's own: Python 3.14 and later add notes below it.
    named: list[str] = re.findall(r"^[\w.]+: .*", str(error.__cause__), re.MULTILINE)
    cause = named[-1] if "Traceback" in str(error.__cause__) and named else f"{type(error).__name__}: {error}"
    return " ".join(cause.split())[:LONGEST_CAUSE].rstrip(".")
