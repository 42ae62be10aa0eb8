"""Makes a change to several files all or nothing.

Each step is noted before it is taken. The log is dropped on success, and played backwards after a failure or a kill.
"""

import hashlib
import json
import shutil
from pathlib import Path

from geode_tui.vault import files


class UndoLog:
    def __init__(self, home: Path, folder: Path) -> None:
        self._home = home
        self._folder = folder
        self._steps = 0

    @property
    def pending(self) -> bool:
        return self._folder.exists()

    def before_write(self, path: Path, data: bytes | None) -> None:
        """`data` is None for a deletion."""
        if path.exists():
            files.write_atomically(self._folder / f"{self._steps:06}.old", path.read_bytes())
        self._note({"path": self._relative(path), "written": _digest(data)})

    def before_move(self, source: Path, target: Path) -> None:
        self._note({"path": self._relative(source), "moved_to": self._relative(target)})

    def discard(self) -> None:
        self._steps = 0
        if not self.pending:
            return
        # The rename is the commit: half a log must never be played back.
        done = self._folder.with_suffix(".done")
        shutil.rmtree(done, ignore_errors=True)
        self._folder.rename(done)
        files.sync_folder(done.parent)
        shutil.rmtree(done, ignore_errors=True)

    def roll_back(self) -> None:
        for entry in sorted(self._folder.glob("*.json"), reverse=True):
            self._undo(json.loads(entry.read_bytes()), entry.with_suffix(".old"))
            entry.unlink()
        self.discard()

    def _undo(self, step: dict[str, str], old: Path) -> None:
        path = self._home / step["path"]
        if "moved_to" in step:
            moved = self._home / step["moved_to"]
            if moved.exists() and not path.exists():
                moved.rename(path)
        # Any other content is an outside edit made since, or the step was never taken.
        elif _digest(path.read_bytes() if path.exists() else None) == step["written"]:
            if old.exists():
                files.write_atomically(path, old.read_bytes())
            else:
                path.unlink(missing_ok=True)

    def _note(self, step: dict[str, str]) -> None:
        files.write_atomically(self._folder / f"{self._steps:06}.json", files.to_json(step))
        self._steps += 1

    def _relative(self, path: Path) -> str:
        return path.relative_to(self._home).as_posix()


def _digest(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()
