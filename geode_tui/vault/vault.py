"""One vault, and the way to each kind of record in it."""

import os
from binascii import crc32
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from geode_tui.model.base import clean
from geode_tui.model.profile import Career
from geode_tui.model.settings import Settings
from geode_tui.vault import files
from geode_tui.vault.applications import Applications
from geode_tui.vault.cache import Cache
from geode_tui.vault.cards import SHARED_FOLDERS, Cards
from geode_tui.vault.history import History
from geode_tui.vault.journal import Journal
from geode_tui.vault.profile import ProfileFile
from geode_tui.vault.proposals import Proposals
from geode_tui.vault.questions import Questions, question_path
from geode_tui.vault.records import RecordFile
from geode_tui.vault.session import Session
from geode_tui.vault.store import Store
from geode_tui.vault.texts import TextFile
from geode_tui.vault.trash import Trash

if TYPE_CHECKING:
    from geode_tui.model.resume import ResumeChoices
    from geode_tui.vault.memories import Memories
    from geode_tui.vault.submissions import Submissions


class Vault:
    """Opening a vault makes no files: the first write does."""

    def __init__(self, home: str | Path | None = None) -> None:
        self.home = Path(home or os.environ.get("GEODE_HOME") or "~/.geode").expanduser().absolute()
        self.store = store = Store(self.home)
        self.history = History(store)
        self.trash = Trash(store, self.history)
        self.journal = Journal(store)
        self.session = Session(store, "session.json")
        self.runs = Session(store, "runs.json")
        self.unsaved = Session(store, "unsaved/forms.json")
        self.backups = Session(store, "backups.json")
        self.cards = Cards(store, self.history, self.trash)
        self.applications = Applications(store, self.trash)
        self.questions = Questions(store, self.applications, self.trash)
        self.profile = ProfileFile(store, self.history)
        self.proposals = Proposals(store)
        self.settings = RecordFile(store, store.root / "settings.toml", Settings)

    @property
    def exists(self) -> bool:
        return self.store.exists

    def create(self) -> None:
        with self.store.lock():
            if not self.applications.tracker.path.exists():
                self.applications.tracker.write([])

    @property
    def career(self) -> RecordFile[Career]:
        """`identity/career.toml`, unless it is missing or blank and the GEODE agent's own file exists."""
        ours, theirs = (RecordFile(self.store, path, Career) for path in self._career_paths())
        try:
            return theirs if theirs.path.exists() and ours.load() == Career() else ours
        except files.BrokenFileError:
            return ours

    def draft(self, question_id: str) -> TextFile:
        path = question_path(self.store, question_id, "drafts", ".md")
        return TextFile(self.store, self.history, question_id, path, self.questions.path(question_id))

    def resume_choices(self, application_id: str) -> "RecordFile[ResumeChoices]":
        from geode_tui.model.resume import ResumeChoices

        return RecordFile(self.store, self.applications.folder(application_id) / "resume.toml", ResumeChoices)

    def posting(self, application_id: str) -> TextFile:
        folder = self.applications.folder(application_id)
        return TextFile(self.store, self.history, f"{application_id}/posting", folder / "posting.md", folder)

    def rules(self, name: str) -> str:
        """The text of `SOUL.md` or `PROJECT.md`."""
        return clean(files.read_text(self.store.root / name) or "")

    @cached_property
    def memories(self) -> "Memories":
        from geode_tui.vault.memories import Memories

        return Memories(self.store)

    @cached_property
    def submissions(self) -> "Submissions":
        from geode_tui.vault.submissions import Submissions

        return Submissions(self.store, self.applications)

    @cached_property
    def progress_index(self) -> Cache:
        return Cache(self.store, self.store.root / "cache" / "progress.json")

    def verdicts(self, application_id: str) -> Cache:
        """Kept in the application's folder, so that a new verdict changes that folder's stamp."""
        return Cache(self.store, self.applications.folder(application_id) / "verdicts.cache")

    def application_stamp(self, application_id: str) -> int:
        folder = f"{self.applications.folders.root}/{application_id}"
        return files.stamp(folder, f"{folder}/questions", f"{folder}/drafts", f"{folder}/facts")

    def answers_checksum(self, application_id: str) -> int:
        """Of the application's question and draft files, and 0 while it has none. A copy has the same."""
        checksum = 0
        for kind, suffix in (("questions", ".toml"), ("drafts", ".md")):
            folder = self.applications.folder(application_id) / kind
            for name in files.numbered(folder, "Q", suffix):
                with suppress(files.BrokenFileError):
                    checksum = crc32(
                        files.read_bytes(folder / f"{name}{suffix}", files.MAX_FILE_BYTES) or b"", checksum
                    )
        return checksum

    def stamp(self) -> int:
        """Cheap enough to poll: changes with any shared file, top-level file, or card that applications share."""
        folders = self.store.root, *map(self.cards.folder, SHARED_FOLDERS)
        return files.stamp(self.applications.tracker.path, *self._career_paths(), *folders)

    def shared_files(self) -> list[Path]:
        """The files outside `vault/writing/`, which the GEODE agent reads too. Any may be missing."""
        return [self.applications.tracker.path, *self._career_paths()]

    def is_disposable(self, path: Path) -> bool:
        """Whether a file below `vault/writing/` is a cache, or is left over from a save."""
        name, top = path.name, path.relative_to(self.store.root).parts[0]
        is_temporary = name.startswith(".") and name.endswith(".tmp")
        return top in ("cache", ".lock", ".undo", ".undo.done") or name == "verdicts.cache" or is_temporary

    def drop_caches(self) -> None:
        """With the temporary files that killed saves left. Call it outside any transaction."""
        with self.store.lock():
            self.applications.folders.index.clear()
            self.progress_index.clear()
            disposable = [path for path in files.walk(self.store.root) if self.is_disposable(path)]
            for path in [*(left for file in self.shared_files() for left in files.leftovers_of(file)), *disposable]:
                if path.name != ".lock" and os.path.lexists(path):
                    self.store.delete(path)

    def _career_paths(self) -> list[Path]:
        return [self.home / folder / "career.toml" for folder in ("identity", "user_profile")]
