"""`tracker.json`, which the GEODE agent reads and writes too."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any

from pydantic import ValidationError

from geode_tui.errors import GeodeError
from geode_tui.model.application import TrackerRow
from geode_tui.model.base import describe
from geode_tui.strings import t
from geode_tui.vault import files
from geode_tui.vault.store import Store

MAX_ROWS = 10_000


class Tracker:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.path = store.home / "vault" / "applications" / "tracker.json"

    def read(self) -> list[Any]:
        """The entries exactly as stored, so that a save changes no row but its own."""
        text = files.read_text(self.path)
        if text is None:
            return []
        # A blank file counts as broken: the other program empties it before each write.
        entries = files.parse_json(text, self.path)
        if not isinstance(entries, list):
            raise files.BrokenFileError(self.path, t("vault.not_an_array"), 1)
        if len(entries) > MAX_ROWS:
            raise files.BrokenFileError(self.path, t("vault.too_many", limit=MAX_ROWS))
        return entries

    def write(self, entries: list[Any]) -> None:
        if len(entries) > MAX_ROWS:
            raise GeodeError(t("vault.would_outgrow", path=self.path, limit=f"{MAX_ROWS:,}"))
        self._store.write(self.path, files.to_json(entries).decode())

    def rows(self, entries: list[Any]) -> tuple[dict[int, TrackerRow], list[files.BrokenFileError]]:
        """The readable rows by their index, and a report on each of the others."""
        rows, problems = {}, []
        for index, entry in enumerate(entries):
            try:
                rows[index] = TrackerRow.model_validate(entry)
            except ValidationError as error:
                reason = t("vault.bad_row", number=index + 1, reason=describe(error))
                problems.append(files.BrokenFileError(self.path, reason))
        return rows, problems


def match_rows(rows: dict[int, TrackerRow], copies: dict[str, TrackerRow]) -> dict[int, str]:
    """Pair rows with applications: by company and position, then by URL, then by order among twins."""
    if list(rows.values()) == list(copies.values()):
        return dict(zip(rows, copies, strict=True))
    matched: dict[int, str] = {}
    keys: list[Callable[[TrackerRow], Hashable]] = [
        lambda row: row.url and (row.identity(), row.url),
        TrackerRow.identity,
        lambda row: row.url,
    ]
    for key in keys:
        taken = set(matched.values())
        groups: dict[Hashable, tuple[dict[int, TrackerRow], dict[str, TrackerRow]]] = defaultdict(lambda: ({}, {}))
        for index, row in rows.items():
            if index not in matched and (shared := key(row)):
                groups[shared][0][index] = row
        for application_id, copy in copies.items():
            if application_id not in taken and (shared := key(copy)) in groups:
                groups[shared][1][application_id] = copy
        for twin_rows, twin_copies in groups.values():
            matched |= _match_twins(twin_rows, twin_copies)
    return matched


def _match_twins(rows: dict[int, TrackerRow], copies: dict[str, TrackerRow]) -> dict[int, str]:
    unchanged: dict[int, str] = {}
    waiting = dict(copies)
    owners: dict[TrackerRow, list[str]] = defaultdict(list)
    for application_id, copy in reversed(copies.items()):
        owners[copy].append(application_id)
    for index, row in rows.items():
        if owners[row]:
            unchanged[index] = twin = owners[row].pop()
            del waiting[twin]
    if waiting and len(rows) == len(copies):
        # One was edited in place, and may now look like its twin's copy.
        return dict(zip(rows, copies, strict=True))
    return unchanged | dict(zip((index for index in rows if index not in unchanged), waiting, strict=False))
