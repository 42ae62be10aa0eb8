"""An append-only record of what happened. It holds IDs, and never the text of a draft, card or memory."""

import json
import os
from contextlib import suppress

from pydantic import ValidationError

from geode_tui.errors import GeodeError
from geode_tui.model.application import Moment
from geode_tui.model.base import Record, Text, now
from geode_tui.vault.store import Store

_TAIL_BYTES = 32_000


class JournalEntry(Record):
    at: Moment
    event: Text
    subject: Text = ""
    via: Text = ""


class Journal:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.path = store.root / "journal.jsonl"

    def record(self, event: str, subject: str = "", via: str = "") -> None:
        """The work is already done, so a journal that cannot be written does not fail it."""
        entry = {"at": now().isoformat(), "event": event, "subject": subject, "via": via}
        with suppress(GeodeError):
            self._store.append_line(self.path, json.dumps(entry, ensure_ascii=False))

    def recent(self, limit: int) -> list[JournalEntry]:
        """Newest first."""
        try:
            if not self.path.is_file():
                return []
            with self.path.open("rb") as file:
                file.seek(max(file.seek(0, os.SEEK_END) - _TAIL_BYTES, 0))
                lines = file.read().splitlines()
        except OSError:
            return []
        entries: list[JournalEntry] = []
        while lines and len(entries) < limit:
            with suppress(ValidationError):
                entries.append(JournalEntry.model_validate_json(lines.pop()))
        return entries
