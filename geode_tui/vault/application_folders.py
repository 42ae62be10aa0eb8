"""Each application's own folder: `row.json`, the copy of its tracker row, and `details.toml`.

They are two files so that a slip in the one that people edit cannot cut the folder off from its row.
"""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from geode_tui.model.application import Application, TrackerRow
from geode_tui.model.base import describe
from geode_tui.vault import files
from geode_tui.vault.cache import Cache
from geode_tui.vault.records import RecordFile
from geode_tui.vault.store import Store


class Filed(NamedTuple):
    application: Application
    detached: bool


class ApplicationFolders:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.root = store.root / "applications"
        self.index = Cache(store, store.root / "cache" / "applications.json")

    def ids(self) -> list[str]:
        return files.numbered(self.root, "A")

    def read_all(self) -> tuple[dict[str, Filed], list[files.BrokenFileError]]:
        found: dict[str, Filed] = {}
        problems: list[files.BrokenFileError] = []
        for application_id in self.ids():
            stamp = files.stamp(f"{self.root}/{application_id}")
            if filed := self._indexed(application_id, stamp):
                found[application_id] = filed
                continue
            known = len(problems)
            if filed := self.read(application_id, problems):
                found[application_id] = filed
                if len(problems) == known:
                    stored = filed.application.model_dump(mode="json", exclude_defaults=True)
                    self.index.put(application_id, stamp, stored | {"detached": filed.detached})
        self.index.keep_only(found)
        self.index.flush()
        return found, problems

    def read(self, application_id: str, problems: list[files.BrokenFileError]) -> Filed | None:
        """Straight from the files. With broken details, the row alone still lists."""
        path = self._row_file(application_id)
        try:
            if (text := files.read_text(path)) is None:
                return None
            copy = files.parse_json(text, path)
            row = TrackerRow.model_validate(copy)
        except ValidationError as error:
            problems.append(files.BrokenFileError(path, describe(error)))
            return None
        except files.BrokenFileError as error:
            problems.append(error)
            return None
        try:
            application = self.details(application_id, row).load()
        except files.BrokenFileError as error:
            problems.append(error)
            application = Application(id=application_id, row=row)
        return Filed(application, copy.get("detached") is True)

    def details(self, application_id: str, row: TrackerRow) -> RecordFile[Application]:
        path = self.root / application_id / "details.toml"
        return RecordFile(self._store, path, Application, id=application_id, row=row)

    def save_row(self, application_id: str, row: TrackerRow, *, detached: bool = False) -> None:
        copy = row.model_dump() | ({"detached": True} if detached else {})
        self._store.write(self._row_file(application_id), files.to_json(copy))

    def _indexed(self, application_id: str, stamp: int) -> Filed | None:
        if stored := self.index.get(application_id, stamp):
            with suppress(ValidationError):
                return Filed(Application.model_validate(stored), stored.get("detached") is True)
        return None

    def _row_file(self, application_id: str) -> Path:
        return self.root / application_id / "row.json"
