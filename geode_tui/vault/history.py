"""Earlier versions of drafts and cards."""

import re
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from geode_tui.vault import files
from geode_tui.vault.store import Store

_TIME_FORMAT = "%Y%m%dT%H%M%SZ"
_NAME = re.compile(r"([0-9]{1,9})-([0-9]{8}T[0-9]{6}Z)\.\w+")


class Version(NamedTuple):
    number: int
    at: datetime
    """When it was replaced."""
    path: Path

    def text(self) -> str:
        return files.read_text(self.path) or ""


class History:
    """A subject is a card's ID, a question's ID, or `A001/posting`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.folder = store.root / "history"

    def versions(self, subject: str) -> list[Version]:
        """Oldest first."""
        folder = self.folder / subject
        found = []
        for name in filter(None, map(_NAME.fullmatch, files.names_in(folder))):
            with suppress(ValueError):
                found.append(Version(int(name[1]), datetime.fromisoformat(name[2]), folder / name[0]))
        return sorted(found, key=lambda version: version.number)

    def keep(self, subject: str, text: str, suffix: str) -> None:
        with self._store.lock():
            latest = self.versions(subject)[-1:]
            with suppress(files.BrokenFileError):  # A damaged old version must not stop a save.
                if not text.strip() or (latest and latest[0].text() == text):
                    return
            number = latest[0].number + 1 if latest else 1
            self._store.write(self.folder / subject / f"{number:04}-{datetime.now(UTC):{_TIME_FORMAT}}{suffix}", text)

    def erase(self, subject: str) -> None:
        with self._store.lock(), files.writing(self.folder), suppress(FileNotFoundError):
            shutil.rmtree(self.folder / subject)
