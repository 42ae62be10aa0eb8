"""`memories.jsonl`, one memory a line, and the vectors that semantic search caches for it."""

import hashlib
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from pydantic import ValidationError

from geode_tui.errors import GeodeError
from geode_tui.model.base import describe
from geode_tui.model.memory import Memory
from geode_tui.strings import t
from geode_tui.vault import files
from geode_tui.vault.ids import canonical_id, take_ids
from geode_tui.vault.store import Store

MAX_MEMORIES = 50_000
_VECTOR_BYTES = 384 * 2
_KEY_BYTES = 16


class _Reading(NamedTuple):
    data: bytes
    lines: list[tuple[str, Memory | str]]
    """Each with its memory, or with the reason that it is none."""
    memories: tuple[Memory, ...]


class Memories:
    """The file is always replaced whole, so a kill leaves no half line. Lines that cannot be read are kept."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.path = store.root / "memories.jsonl"
        self.vectors_path = store.root / "cache" / "memory-vectors.bin"
        self._last_read = _Reading(b"", [], ())

    def all(self, problems: list[GeodeError] | None = None) -> tuple[Memory, ...]:
        """Oldest first, and the very same tuple until the file changes. A broken line is reported in `problems`."""
        reading = self._read()
        if problems is not None and len(reading.lines) > len(reading.memories):
            problems += [
                files.BrokenFileError(self.path, found, number)
                for number, (line, found) in enumerate(reading.lines, 1)
                if isinstance(found, str) and line.strip()
            ]
        return reading.memories

    def get(self, memory_id: str) -> Memory:
        known_id = canonical_id(memory_id)
        for memory in self.all():
            if memory.id == known_id:
                return memory
        raise GeodeError(t("memory.unknown", id=memory_id))

    def add(self, make: Callable[[str], Memory]) -> Memory:
        """Store the memory that `make` builds from a new ID."""
        with self._store.lock():
            (memory_id,) = take_ids(self._store, "M", [memory.id for memory in self.all()])
            memory = make(memory_id)
            new_line = json.dumps(memory.model_dump(mode="json"), ensure_ascii=False)
            self._save([*(line for line, _ in self._read().lines), new_line])
        return memory

    def remove(self, memory_id: str) -> Memory:
        """For good: with no trash, and no transaction, whose undo log would hold a copy."""
        with self._store.lock():
            gone = self.get(memory_id)
            if self.vectors_path.exists():
                kept = self.vectors([memory.text for memory in self.all() if memory.text != gone.text])
                self._write_vectors(kept)
            self._save([line for line, found in self._read().lines if isinstance(found, str) or found.id != gone.id])
        return gone

    def vectors(self, texts: Sequence[str]) -> dict[str, bytes]:
        """The cached vector of each text that has one."""
        try:
            data = files.read_bytes(self.vectors_path, MAX_MEMORIES * (_KEY_BYTES + _VECTOR_BYTES)) or b""
        except files.BrokenFileError:
            return {}
        size = _KEY_BYTES + _VECTOR_BYTES
        starts = {data[start : start + _KEY_BYTES]: start for start in range(0, len(data) - size + 1, size)}
        found = ((text, starts.get(_key(text))) for text in texts)
        return {text: data[start + _KEY_BYTES : start + size] for text, start in found if start is not None}

    def keep_vectors(self, new: dict[str, bytes]) -> None:
        """Only for memories still on file: one may have been forgotten while its vector was computed."""
        with suppress(GeodeError), self._store.lock():
            texts = [memory.text for memory in self.all()]
            self._write_vectors(self.vectors(texts) | {text: new[text] for text in texts if text in new})

    def _write_vectors(self, vectors: dict[str, bytes]) -> None:
        with files.writing(self.vectors_path):
            data = b"".join(_key(text) + vector for text, vector in vectors.items())
            files.write_atomically(self.vectors_path, data)

    def _read(self) -> _Reading:
        data, last = files.read_bytes(self.path, files.MAX_FILE_BYTES) or b"", self._last_read
        if data == last.data:
            return last
        if data.count(b"\n") > MAX_MEMORIES:
            raise files.BrokenFileError(self.path, t("vault.too_many", limit=MAX_MEMORIES))
        known, text = dict(last.lines), files.decode(data, self.path)
        lines = [(line, known.get(line) or _parse(line)) for line in text.removesuffix("\n").split("\n")]
        self._last_read = reading = _Reading(
            data, lines, tuple(found for _, found in lines if not isinstance(found, str))
        )
        return reading

    def _save(self, lines: list[str]) -> None:
        if len(lines) > MAX_MEMORIES:
            raise GeodeError(t("vault.would_outgrow", path=self.path, limit=f"{MAX_MEMORIES:,}"))
        self._store.write(self.path, "".join(f"{line}\n" for line in lines if line.strip()))


def _parse(line: str) -> Memory | str:
    try:
        return Memory.model_validate_json(line)
    except ValidationError as error:
        return describe(error)


def _key(text: str) -> bytes:
    return hashlib.blake2b(text.encode(), digest_size=_KEY_BYTES).digest()
