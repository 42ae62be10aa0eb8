"""Each application's questions."""

import re
from collections.abc import Callable
from pathlib import Path

from geode_tui.errors import GeodeError
from geode_tui.model.question import Prompt, Question
from geode_tui.strings import t
from geode_tui.vault import files
from geode_tui.vault.applications import Applications
from geode_tui.vault.records import RecordFile
from geode_tui.vault.store import Store
from geode_tui.vault.trash import Trash

_QUESTION_ID = re.compile(r"(A[0-9]{1,9})/(Q[0-9]{1,9})")


def question_path(store: Store, question_id: str, folder: str, suffix: str) -> Path:
    match = _QUESTION_ID.fullmatch(question_id)
    if match is None:
        raise GeodeError(t("vault.no_question", id=question_id))
    return store.root / "applications" / match[1] / folder / f"{match[2]}{suffix}"


class Questions:
    def __init__(self, store: Store, applications: Applications, trash: Trash) -> None:
        self._store = store
        self._applications = applications
        self._trash = trash

    def ids(self, application_id: str) -> list[str]:
        names = files.numbered(self._applications.folder(application_id) / "questions", "Q", ".toml")
        return [f"{application_id}/{name}" for name in names]

    def of(self, application_id: str, problems: list[GeodeError] | None = None) -> list[Question]:
        """A broken file is left out, and reported in `problems` when given one."""
        found = []
        for question_id in self.ids(application_id):
            try:
                found.append(self._file(question_id).load())
            except files.BrokenFileError as error:
                if problems is not None:
                    problems.append(error)
        return found

    def get(self, question_id: str) -> Question:
        return self._existing(question_id).load()

    def find(self, name: str) -> Question:
        """By `A001/Q1`, where a company's name may stand for the application's ID."""
        application, _, number = name.rpartition("/")
        match = re.fullmatch(r"[Qq]?([0-9]{1,9})", number.strip())
        if not application or match is None:
            raise GeodeError(t("vault.no_question", id=name))
        return self.get(f"{self._applications.find(application).id}/Q{int(match[1])}")

    def add(self, application_id: str, prompt: Prompt) -> Question:
        with self._store.transaction():
            on_file = [int(found.rpartition("Q")[2]) for found in self.ids(application_id)]
            trashed = files.numbered(self._trash.folder, f"{application_id}-Q")
            on_file += [int(found.rpartition("Q")[2]) for found in trashed]
            application = self._applications.update(
                application_id, lambda old: old.changed(last_question=max([old.last_question, *on_file]) + 1)
            )
            question = Question(**{**prompt.__dict__, "id": f"{application.id}/Q{application.last_question}"})
            self._file(question.id).save(question)
        return question

    def update(self, question_id: str, change: Callable[[Question], Question]) -> Question:
        with self._store.lock():
            return self._existing(question_id).update(change)

    def remove(self, question_id: str) -> None:
        """The draft goes to the trash with it."""
        with self._store.lock():
            paths = [self.path(question_id), question_path(self._store, question_id, "drafts", ".md")]
            self._trash.put(question_id, self.get(question_id).text, paths)

    def path(self, question_id: str) -> Path:
        return question_path(self._store, question_id, "questions", ".toml")

    def _existing(self, question_id: str) -> RecordFile[Question]:
        if not self.path(question_id).exists():
            raise GeodeError(t("vault.no_question", id=question_id))
        return self._file(question_id)

    def _file(self, question_id: str) -> RecordFile[Question]:
        return RecordFile(self._store, self.path(question_id), Question, id=question_id)
