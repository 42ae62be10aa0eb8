"""Disposable indexes that keep lists fast. Deleting one loses nothing."""

import json
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from geode_tui.errors import GeodeError
from geode_tui.vault import files
from geode_tui.vault.store import Store


class Cache:
    """JSON values by key, each valid for one stamp."""

    def __init__(self, store: Store, path: Path) -> None:
        self._store = store
        self._path = path
        self._loaded: dict[str, Any] | None = None
        self._dirty = False

    def get(self, key: str, stamp: object) -> Any:
        """The value stored with this stamp, or None."""
        entry = self._entries().get(key)
        return entry[1] if isinstance(entry, list) and len(entry) == 2 and entry[0] == stamp else None

    def put(self, key: str, stamp: object, value: object) -> None:
        if self.get(key, stamp) != value:
            self._entries()[key] = [stamp, value]
            self._dirty = True

    def keep_only(self, keys: Collection[str]) -> None:
        """So that nothing of a removed record lingers here."""
        for key in self._entries().keys() - keys:
            self._entries().pop(key, None)
            self._dirty = True

    def flush(self) -> None:
        """Save, unless that would mean waiting or the vault cannot be written."""
        if not self._dirty or not self._store.exists:
            return
        with suppress(GeodeError, OSError), self._store.lock(wait=0):
            self._dirty = False
            data = json.dumps(dict(self._entries()), ensure_ascii=False, separators=(",", ":"))
            files.write_atomically(self._path, data.encode(errors="replace"), durable=False)

    def clear(self) -> None:
        self._loaded, self._dirty = {}, False
        self._store.delete(self._path)

    def _entries(self) -> dict[str, Any]:
        if self._loaded is None:
            try:
                loaded = json.loads(files.read_bytes(self._path, files.MAX_FILE_BYTES) or "")
            except (GeodeError, ValueError, RecursionError):
                loaded = None
            self._loaded = loaded if isinstance(loaded, dict) else {}
        return self._loaded
