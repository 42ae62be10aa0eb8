"""Applications: the tracker's rows, each joined to its folder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from geode_tui.errors import GeodeError
from geode_tui.model.application import Application, TrackerRow, company_key
from geode_tui.strings import t
from geode_tui.vault import files
from geode_tui.vault.application_folders import ApplicationFolders, Filed
from geode_tui.vault.ids import canonical_id, take_ids
from geode_tui.vault.store import Store
from geode_tui.vault.tracker import Tracker, match_rows
from geode_tui.vault.trash import Trash, Trashed


@dataclass
class Listing:
    attached: list[Application] = field(default_factory=list)
    """In the tracker's order."""
    detached: list[Application] = field(default_factory=list)
    """Their rows have vanished, and their drafts are kept."""
    problems: list[GeodeError] = field(default_factory=list)
    tracker_error: GeodeError | None = None
    """Set when `tracker.json` cannot be read; `attached` then holds the last known rows."""


@dataclass
class _Join:
    entries: list[Any]
    rows: dict[int, TrackerRow]
    filed: dict[str, Filed]
    owners: dict[int, str]
    problems: list[files.BrokenFileError]

    def new_rows(self) -> list[int]:
        return [index for index in self.rows if index not in self.owners]

    def stale_copies(self) -> dict[str, Filed]:
        current = {owner: self.rows[index] for index, owner in self.owners.items()}
        return {
            key: Filed(application.changed(row=current.get(key, application.row)), key not in current)
            for key, (application, detached) in self.filed.items()
            if detached == (key in current) or current.get(key, application.row) != application.row
        }

    def index_of(self, application_id: str) -> int | None:
        return next((index for index, owner in self.owners.items() if owner == application_id), None)


class Applications:
    def __init__(self, store: Store, trash: Trash) -> None:
        self._store = store
        self._trash = trash
        self.tracker = Tracker(store)
        self.folders = ApplicationFolders(store)

    def folder(self, application_id: str) -> Path:
        return self.folders.root / application_id

    def listing(self) -> Listing:
        """Everything on file, after taking in what was edited outside."""
        try:
            join = self._join()
        except files.BrokenFileError as error:
            filed, problems = self.folders.read_all()
            known = [entry.application for entry in filed.values() if not entry.detached]
            return Listing(known, [], [error, *problems], error)
        listing = Listing()
        if join.new_rows() or join.stale_copies():
            try:
                with self._store.transaction():
                    join = self._settled()
            except GeodeError as error:
                listing.problems.append(error)
                join.filed |= join.stale_copies()
        listing.attached = [join.filed[join.owners[index]].application for index in sorted(join.owners)]
        listing.detached = [entry.application for entry in join.filed.values() if entry.detached]
        listing.problems += join.problems
        return listing

    def all(self) -> list[Application]:
        return self.listing().attached

    def companies(self) -> list[str]:
        """Each company's name once. The live checklist asks after every pause, so this reads the tracker alone."""
        try:
            entries = self.tracker.read()
        except files.BrokenFileError:
            return list(dict.fromkeys(application.company for application in self.all()))
        names = (entry.get("company") for entry in entries if isinstance(entry, dict))
        return list(dict.fromkeys(name for name in names if isinstance(name, str)))

    def get(self, application_id: str) -> Application:
        """One application from its own files, as of the last `listing`."""
        problems: list[files.BrokenFileError] = []
        known_id = canonical_id(application_id)
        filed = self.folders.read(known_id, problems) if known_id else None
        if problems:
            raise problems[0]
        if filed is None:
            raise GeodeError(t("vault.no_application", name=application_id))
        return filed.application

    def find(self, name: str) -> Application:
        """By ID or by an unambiguous company name. An exact name beats a prefix."""
        listing = self.listing()
        key, known_id = company_key(name), canonical_id(name)
        everything = listing.attached + listing.detached
        candidates = (
            [found for found in everything if found.id == name.strip().upper()]
            or [found for found in listing.attached if company_key(found.company) == key]
            or [found for found in everything if found.id == known_id]
            or [found for found in listing.attached if key and company_key(found.company).startswith(key)]
        )
        if len(candidates) > 1:
            choices = ", ".join(f"{found.id} {found.company} ({found.position})" for found in candidates)
            raise GeodeError(t("vault.ambiguous", name=name, choices=choices))
        if not candidates:
            raise listing.tracker_error or GeodeError(t("vault.no_application", name=name))
        return candidates[0]

    def add(self, *applications: Application) -> list[Application]:
        """Append rows and make their folders, all or none. The result has the new IDs."""
        with self._store.transaction():
            join = self._settled()
            added = self._file(applications)
            self.tracker.write(join.entries + [application.row.model_dump() for application in added])
        return added

    def update(self, application_id: str, change: Callable[[Application], Application]) -> Application:
        with self._store.transaction():
            before = self.get(application_id)
            after = change(before)
            if after.row != before.row:
                # The row may have changed outside since it was copied.
                join = self._settled()
                after = change(join.filed[before.id].application)
                self._save_row(join, after)
            self.folders.details(after.id, after.row).save(after)
        return after

    def remove(self, application_id: str) -> None:
        with self._store.transaction():
            join = self._settled()
            if application_id not in join.filed:
                raise GeodeError(t("vault.no_application", name=application_id))
            row: dict[str, Any] = {}
            if (index := join.index_of(application_id)) is not None:
                row = {"row": join.entries.pop(index), "row_index": index}
                self.tracker.write(join.entries)
            self._discard(join.filed[application_id].application, **row)

    def restore(self, item: Trashed) -> None:
        with self._store.transaction():
            entries = self._settled().entries
            self._trash.take_back(item)
            if item.row is not None:
                entries.insert(item.row_index, item.row)
                self.tracker.write(entries)

    def reattach(self, application_id: str, to: str | None = None) -> None:
        """Give a detached application its old row back, or the row of application `to`, which goes to the trash."""
        with self._store.transaction():
            join = self._settled()
            if join.index_of(application_id) is not None:
                raise GeodeError(t("vault.not_detached", id=application_id))
            row = self.get(application_id).row
            if to is None:
                self.tracker.write([*join.entries, row.model_dump()])
            elif join.index_of(to) is None:
                raise GeodeError(t("vault.detached", id=to))
            else:
                successor = join.filed[to].application
                row = successor.row
                self.folders.save_row(to, row, detached=True)
                self._discard(successor)
            self.folders.save_row(application_id, row)

    def _discard(self, application: Application, **row: Any) -> None:
        label = f"{application.company} ({application.position})"
        self._trash.put(application.id, label, [self.folder(application.id)], **row)

    def _save_row(self, join: _Join, application: Application) -> None:
        index = join.index_of(application.id)
        if index is None:
            raise GeodeError(t("vault.detached", id=application.id))
        old, new = join.rows[index].model_dump(), application.row.model_dump()
        join.entries[index] = old | join.entries[index] | {key: new[key] for key in new if new[key] != old[key]}
        self.tracker.write(join.entries)
        self.folders.save_row(application.id, application.row)

    def _file(self, applications: Sequence[Application]) -> list[Application]:
        ids = take_ids(self._store, "A", self.folders.ids(), len(applications))
        filed = [application.changed(id=new_id) for application, new_id in zip(applications, ids, strict=True)]
        for application in filed:
            self.folders.save_row(application.id, application.row)
            self.folders.details(application.id, application.row).save(application)
        return filed

    def _join(self) -> _Join:
        entries = self.tracker.read()
        rows, bad_rows = self.tracker.rows(entries)
        filed, problems = self.folders.read_all()
        owners: dict[int, str] = {}
        # A detached application takes a row only when no attached one claims it.
        for detached in (False, True):
            copies = {key: entry.application.row for key, entry in filed.items() if entry.detached == detached}
            owners |= match_rows({index: row for index, row in rows.items() if index not in owners}, copies)
        return _Join(entries, rows, filed, owners, bad_rows + problems)

    def _settled(self) -> _Join:
        """Inside a transaction: give new rows their folders, and bring the copies up to date."""
        join = self._join()
        for application_id, filed in join.stale_copies().items():
            self.folders.save_row(application_id, filed.application.row, detached=filed.detached)
            join.filed[application_id] = filed
        if new_rows := join.new_rows():
            adopted = self._file([Application(row=join.rows[index]) for index in new_rows])
            for index, application in zip(new_rows, adopted, strict=True):
                join.owners[index] = application.id
                join.filed[application.id] = Filed(application, False)
        return join
