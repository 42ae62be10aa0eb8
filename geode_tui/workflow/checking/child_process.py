"""A model in a child process: a line of JSON in, one out. It ends when its input closes, however the parent dies."""

import contextlib
import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

_PATIENCE_SECONDS = 120


class ChildFailedError(Exception):
    """It could not start, or it raised. The argument is the reason."""


class ChildStoppedError(Exception):
    """It died or hung, twice. The argument is its exit code."""


class ChildProcess:
    """Starts on the first request, and again if it has died. The caller sends one request at a time."""

    def __init__(self, script: Path) -> None:
        self._script = script
        self._child: subprocess.Popen[bytes] | None = None

    @property
    def pid(self) -> int | None:
        child = self._child
        return child.pid if child and child.poll() is None else None

    def ask(self, request: object) -> Any:
        for _attempt in range(2):
            child = self._child = self._child or self._start()
            try:
                line = _exchange(child, json.dumps(request).encode() + b"\n")
            except BaseException:
                self.shutdown()  # an unread reply would answer the next request
                raise
            if line.endswith(b"\n"):
                return self._read(line)
            if self._child is None:  # shut down meanwhile, on purpose
                break
            self.shutdown()
        raise ChildStoppedError(child.returncode)

    def shutdown(self) -> None:
        """From any thread, so that quitting never waits for a request in progress."""
        child, self._child = self._child, None
        if child:
            child.kill()
            with contextlib.suppress(OSError), child:
                pass  # leaving the block closes the pipes and reaps the process

    def _read(self, line: bytes) -> Any:
        reply = json.loads(line)
        if isinstance(reply, dict):
            self.shutdown()
            raise ChildFailedError(reply["error"])
        return reply

    def _start(self) -> subprocess.Popen[bytes]:
        try:
            # -P and the change of directory keep a stray `json.py` where the user stands from being imported.
            return subprocess.Popen(
                [sys.executable, "-P", str(self._script)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=self._script.anchor,
                # Ctrl+C is the parent's to handle: the first is for POSIX, the second for Windows.
                process_group=0,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise ChildFailedError(error) from error


def _exchange(child: subprocess.Popen[bytes], request: bytes) -> bytes:
    """The child's reply, or less than a line if it died or hung."""
    assert child.stdin and child.stdout
    watchdog = threading.Timer(_PATIENCE_SECONDS, child.kill)
    watchdog.daemon = True
    watchdog.start()
    try:
        # A child that failed to load has closed its input, but left the reason in its output.
        with contextlib.suppress(OSError):
            child.stdin.write(request)
            child.stdin.flush()
        return child.stdout.readline()
    except (OSError, ValueError):
        return b""
    finally:
        watchdog.cancel()


def serve(load: Callable[[], Callable[[Any], list[Any]]]) -> None:
    """The child's side. `load` returns the function that answers a request."""
    # Only replies may reach the pipe: whatever a library prints goes where stderr does.
    replies = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)
    try:
        answer = load()
        for line in sys.stdin.buffer:
            print(json.dumps(answer(json.loads(line))), file=replies, flush=True)
    except Exception as error:
        print(json.dumps({"error": f"{type(error).__name__}: {error}"}), file=replies, flush=True)
