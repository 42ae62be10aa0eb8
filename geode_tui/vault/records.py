"""A record in a TOML file that people may edit: a save keeps their comments and unknown keys."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from geode_tui.errors import GeodeError
from geode_tui.model.base import Record, describe
from geode_tui.strings import t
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
        with self._store.lock():
            text = files.read_text(self.path)
            before, after = self._dump(self.parse(text or "")), self._dump(record)
            if text is not None and before == after:
                return
            self._store.write(self.path, self._edited(text or "", before, after))

    def update(self, change: Callable[[R], R]) -> R:
        """Read, change and save under the lock, so that no other writer's work is lost."""
        with self._store.lock():
            record = change(self.load())
            self.save(record)
            return record

    def _edited(self, text: str, before: dict[str, Any], after: dict[str, Any]) -> str:
        """Read back before it is written, so that a save can never break a file or change a word."""
        from tomlkit.exceptions import TOMLKitError

        from geode_tui.vault.toml_merge import merged

        if sum(map(len, map(str, after.values()))) > files.MAX_TOML_BYTES:
            raise GeodeError(t("vault.would_outgrow", path=self.path, limit="1 MB"))
        try:
            edited = merged(text, before, after)
            if self._dump(self.parse(edited)) == after:
                return edited
            reason = "TOML"
        except files.BrokenFileError as error:
            reason = error.reason
        except (TOMLKitError, ValueError, TypeError, LookupError) as error:
            reason = str(error)
        raise GeodeError(t("vault.cannot_merge", path=self.path, reason=reason))

    def _dump(self, record: R) -> dict[str, Any]:
        return record.model_dump(mode="json", exclude=self._unstored, exclude_none=True)


def _line_of(error: ValidationError, text: str) -> int | None:
    """Follow the fault's path, such as results → 1 → owner, down the file."""
    position, key = None, ""
    for part in error.errors()[0]["loc"]:
        key, repeats = (key, part) if isinstance(part, int) else (part, 1)
        pattern = re.compile(rf"^[ \t\[]*+(?:\w++\.)?{re.escape(key)}[ \t]*[=\]]", re.MULTILINE)
        for _ in range(repeats):
            if match := pattern.search(text, position or 0):
                position = match.end()
    return None if position is None else text.count("\n", 0, position) + 1
