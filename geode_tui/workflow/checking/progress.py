"""How far each application's answers have come: fast enough for a list, since it never runs the gates."""

from contextlib import suppress
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from geode_tui.errors import GeodeError
from geode_tui.gates import RULES_VERSION
from geode_tui.model.application import Application
from geode_tui.model.profile import Profile
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.shared_records import SharedRecords
from geode_tui.workflow.answers.stages import Stage, answer_stage

if TYPE_CHECKING:
    from geode_tui.workflow.answers.answer import Answer


class Task(StrEnum):
    """What an answer needs next."""

    OUTLINE = "outline"
    WRITE = "write"
    CHECK = "check"
    FIX = "fix"
    APPROVE = "approve"
    RECHECK = "recheck"
    EXPORT = "export"
    DONE = "done"
    REPAIR_FILE = "repair_file"


class AnswerProgress(NamedTuple):
    question_id: str
    stage: Stage
    task: Task


def answer_progress(answer: "Answer", passed: bool | None) -> AnswerProgress:
    stage, question = answer_stage(answer, passed), answer.question
    if question.approval and stage is Stage.USER_APPROVED and passed is not False:
        task = Task.DONE if question.approval.exported_at else Task.EXPORT
    elif not question.outline.approved:
        task = Task.OUTLINE
    elif not answer.draft.strip():
        task = Task.WRITE
    elif passed is False:
        task = Task.FIX
    elif question.approval:
        task = Task.RECHECK
    else:
        task = Task.APPROVE if passed else Task.CHECK
    return AnswerProgress(question.id, stage, task)


class Progress:
    """A view of the vault as of its making. Call `save` after use, to keep what was worked out."""

    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._known: dict[str, list[AnswerProgress]] = {}
        try:
            self.shared = SharedRecords.load(vault)
        except GeodeError:
            # A broken profile is reported elsewhere, and must not empty the list.
            self.shared = SharedRecords.load(vault, Profile())
        self._shared_hashes = self.shared.hashes()

    def of(self, application: Application) -> list[AnswerProgress]:
        if (known := self._known.get(application.id)) is None:
            known = self._known[application.id] = self._look_up(application)
        return known

    def forget(self, application_id: str) -> None:
        """Look at this application afresh next time."""
        self._known.pop(application_id, None)

    def _look_up(self, application: Application) -> list[AnswerProgress]:
        index = self._vault.progress_index
        stamp = [RULES_VERSION, self._vault.application_stamp(application.id)]
        with suppress(TypeError, ValueError, AttributeError):  # no entry, or a damaged one
            relied_on, answers = index.get(application.id, stamp)
            if all(self._shared_hashes.get(key) == known for key, known in relied_on.items()):
                return [AnswerProgress(question_id, Stage(stage), Task(task)) for question_id, stage, task in answers]
        found, keys = self._work_out(application)
        index.put(application.id, stamp, [{key: self._shared_hashes.get(key) for key in keys}, found])
        return found

    def save(self) -> None:
        self._vault.progress_index.flush()

    def _work_out(self, application: Application) -> tuple[list[AnswerProgress], set[str]]:
        from geode_tui.workflow.answers.answer import Answer, employer_facts
        from geode_tui.workflow.checking.verdicts import remembered_pass

        vault = self._vault
        facts = employer_facts(vault, application.id)
        found: list[AnswerProgress] = []
        relied_on: set[str] = set()
        for question_id in vault.questions.ids(application.id):
            try:
                question, draft = vault.questions.get(question_id), vault.draft(question_id).read()
            except GeodeError:
                found.append(AnswerProgress(question_id, Stage.QUESTION_READY, Task.REPAIR_FILE))
                continue
            answer = Answer(application, question, draft, facts, self.shared)
            found.append(answer_progress(answer, remembered_pass(vault, answer)))
            relied_on |= answer.hashes().keys()
        return found, relied_on - {"draft", "question", "outline", "employer"}


def answers_done(answers: list[AnswerProgress]) -> int:
    return sum(answer.stage is Stage.USER_APPROVED for answer in answers)


def first_open(answers: list[AnswerProgress]) -> AnswerProgress | None:
    return next((answer for answer in answers if answer.task is not Task.DONE), None)
