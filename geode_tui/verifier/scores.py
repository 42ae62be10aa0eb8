"""Readings already made, under a hash of what was read: no text is kept outside the vault."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path

from geode_tui.verifier.files import ADAPTERS
from geode_tui.verifier.reading import Reading

_MOST_KEPT = 50_000


def key_of(evidence: str, sentence: str) -> bytes:
    return hashlib.sha256(_model_hash() + json.dumps([evidence, sentence]).encode()).digest()


class Scores:
    """In memory, and on disk for as long as the disk allows."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "scores.sqlite"
        self._known: dict[bytes, Reading] = {}

    def find(self, keys: Sequence[bytes]) -> dict[bytes, Reading]:
        if missing := [key for key in keys if key not in self._known]:
            with suppress(sqlite3.Error), self._database() as database:
                for key in missing:
                    for row in database.execute("SELECT score, gate, start, stop FROM readings WHERE key = ?", [key]):
                        self._known[key] = Reading(*row)
        return {key: self._known[key] for key in keys if key in self._known}

    def keep(self, readings: Mapping[bytes, Reading]) -> None:
        self._known.update(readings)
        with suppress(sqlite3.Error), self._database() as database:
            database.executemany(
                "REPLACE INTO readings VALUES (?, ?, ?, ?, ?)", [(k, *it) for k, it in readings.items()]
            )
            database.execute("DELETE FROM readings WHERE rowid <= last_insert_rowid() - ?", [_MOST_KEPT])

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._path)) as database, database:
            database.execute("CREATE TABLE IF NOT EXISTS readings (key PRIMARY KEY, score, gate, start, stop)")
            yield database


@cache
def _model_hash() -> bytes:
    """Of the weights, and of the code that turns their output into a reading."""
    return hashlib.sha256(ADAPTERS.read_bytes() + ADAPTERS.with_name("model.py").read_bytes()).digest()
