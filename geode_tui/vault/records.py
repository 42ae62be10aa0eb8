"""A record in a TOML file that people may edit: a save keeps their comments and unknown keys."""

import re
from collections.abc import Callable, MutableMapping
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from geode_tui.model.base import Record, describe
from geode_tui.vault import files
from geode_tui.vault.store import Store

R = TypeVar("R", bound=Record)


class RecordFile(Generic[R]):
    """`given` are fields that come from the file's place, and `derived` are computed: neither kind is stored."""

    def __init__(self, store: Store, path: Path, kind: type[R], derived: tuple[str, ...] = (), **given: Any) -> None:
        self.path = path
        self._store = store
        self._kind = kind
        self._given = given
        self._unstored = {*derived, *given}

    def load(self) -> R:
        """The record, or an empty one if there is no file."""
        return self.parse(files.read_text(self.path) or "")

    def parse(self, text: str) -> R:
        data = {key: value for key, value in files.parse_toml(text, self.path).items() if key not in self._unstored}
        try:
            return self._kind.model_validate(data | self._given)
        except ValidationError as error:
            raise files.BrokenFileError(self.path, describe(error), _line_of(error, text)) from error

    def save(self, record: R) -> None:
        """Write the fields that differ from the file's. A broken file raises, and stays as it is."""
        import tomlkit

        with self._store.lock():
            text = files.read_text(self.path)
            before, after = self._dump(self.parse(text or "")), self._dump(record)
            if text is not None and before == after:
                return
            try:
                document = tomlkit.parse(text or "")
            except (tomlkit.exceptions.TOMLKitError, RecursionError) as error:
                raise files.BrokenFileError(self.path, str(error)) from error
            _merge(document, before, after)
            self._store.write(self.path, tomlkit.dumps(document))

    def update(self, change: Callable[[R], R]) -> R:
        """Read, change and save under the lock, so that no other writer's work is lost."""
        with self._store.lock():
            record = change(self.load())
            self.save(record)
            return record

    def _dump(self, record: R) -> dict[str, Any]:
        return record.model_dump(mode="json", exclude=self._unstored, exclude_none=True)


def _merge(table: MutableMapping[str, Any], before: dict[str, Any], after: dict[str, Any]) -> None:
    for key in before.keys() - after.keys():
        table.pop(key, None)
    for key, value in after.items():
        old, stored = before.get(key), table.get(key)
        if value == old:
            continue
        if isinstance(value, dict) and isinstance(old, dict):
            _merge(table.setdefault(key, {}), old, value)
        elif _are_tables(value) and _are_tables(old) and _are_tables(stored):
            _merge_tables(table[key], before[key], value)
        else:
            table[key] = _item(value)


def _merge_tables(stored: Any, before: list[dict[str, Any]], after: list[dict[str, Any]]) -> None:
    """Keep each surviving table, with its comments and unknown keys, when others are added or removed."""
    kept = list(before)
    for index in reversed(range(len(before))):
        if len(kept) > len(after) and before[index] not in after:
            del stored[index], kept[index]
    del stored[len(after) :]
    for index, values in enumerate(after):
        if index < len(kept):
            _merge(stored[index], kept[index], values)
        else:
            stored.append(values)


def _are_tables(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(entry, dict) for entry in value)


def _item(value: Any) -> Any:
    import tomlkit

    # TOML drops a line break that opens a multi-line string.
    if isinstance(value, str) and "\n" in value and not value.startswith("\n"):
        return tomlkit.string(value, multiline=True)
    if isinstance(value, list) and not _are_tables(value) and sum(len(str(entry)) for entry in value) > 60:
        array = tomlkit.array()
        array.extend(value)
        return array.multiline(True)
    return value


def _line_of(error: ValidationError, text: str) -> int | None:
    """Follow the fault's path, such as results → 1 → owner, down the file."""
    position, key = None, ""
    for part in error.errors()[0]["loc"]:
        key, repeats = (key, part) if isinstance(part, int) else (part, 1)
        pattern = re.compile(rf"^[ \t\[]*(?:\w+\.)?{re.escape(key)}[ \t]*[=\]]", re.MULTILINE)
        for _ in range(repeats):
            if match := pattern.search(text, position or 0):
                position = match.end()
    return None if position is None else text.count("\n", 0, position) + 1
