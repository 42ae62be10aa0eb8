"""Real child processes, forked so that each starts in a millisecond."""

import os
import signal
import traceback
import warnings

import pytest

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


def start(job):
    """Runs `job(report)` in a child. `report` sends the parent a line that even a kill cannot take back."""
    reading, writing = os.pipe()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        pid = os.fork()
    if pid == 0:
        code = 1
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(120)  # A child that hangs fails its test instead of stalling the run.
        try:
            job(lambda line: os.write(writing, f"{line}\n".encode()))
            code = 0
        except BaseException:
            os.write(writing, traceback.format_exc().encode())
        finally:
            os._exit(code)
    os.close(writing)
    return pid, reading


def finish(child, expected=0):
    """The reported lines."""
    pid, reading = child
    with os.fdopen(reading, encoding="utf-8") as pipe:
        output = pipe.read()
    assert os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == expected, output
    return output.splitlines()


def die():
    os.kill(os.getpid(), signal.SIGKILL)
