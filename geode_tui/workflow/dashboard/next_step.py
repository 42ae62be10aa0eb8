"""The Next line: there is always one thing to do."""

from enum import StrEnum
from typing import NamedTuple

from geode_tui.errors import GeodeError
from geode_tui.model.application import Application
from geode_tui.model.question import Question
from geode_tui.strings import t
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.names import question_name, short_title
from geode_tui.workflow.answers.shared_records import SharedRecords
from geode_tui.workflow.answers.stages import Stage, posting_checked
from geode_tui.workflow.checking.progress import AnswerProgress, Progress, Task, first_open
from geode_tui.workflow.dashboard.overview import by_urgency
from geode_tui.workflow.practice.upcoming import next_interview
from geode_tui.workflow.proposals.waiting import first_waiting

_STORIES_WANTED = 3


class Setup(StrEnum):
    """Steps that belong to no single answer."""

    SET_TARGET = "set_target"
    ADD_STORY = "add_story"
    CONFIRM_STORY = "confirm_story"
    ADD_APPLICATION = "add_application"
    ADD_QUESTION = "add_question"
    MARK_APPLIED = "mark_applied"
    PRACTISE = "practise"
    REVIEW_PROPOSAL = "review_proposal"


class NextStep(NamedTuple):
    action: Setup | Task
    target: str = ""
    """The ID of the card, application or question to act on."""
    company: str = ""
    advice: str = ""
    """Worth doing, but never in the way."""
    name: str = ""
    """What the card or question is called."""
    has_text: bool = False
    """Whether the answer is written already, so that its outline can come from the text."""

    @property
    def text(self) -> str:
        return t(f"workflow.next.{self._key}", name=self.name, company=self.company)

    @property
    def command(self) -> str:
        """The same step in the shell."""
        return t(f"workflow.next_command.{self._key}", id=self.target)

    @property
    def _key(self) -> str:
        return "match" if self.action is Task.OUTLINE and self.has_text else self.action


def next_step(
    vault: Vault, progress: Progress, applications: list[Application], focus: str = "", *, quick: bool = False
) -> NextStep:
    """`focus` is the question or application in front of the user: its work comes before the most urgent."""
    if not vault.exists:
        return NextStep(Setup.SET_TARGET)
    if proposed := first_waiting(vault):
        return NextStep(Setup.REVIEW_PROPOSAL, proposed[0], name=proposed[1])
    shared = progress.shared
    drafts = by_urgency([found for found in applications if found.status == "draft" and not found.closing_reason])
    application = next(
        (found for found in drafts if found.id == focus.partition("/")[0]), drafts[0] if drafts else None
    )
    if interview := _interview(vault, applications, application, focus.partition("/")[0]):
        return NextStep(Setup.PRACTISE, interview.id, interview.company)
    answers = progress.of(application) if application else []
    answer = _chosen(answers, focus)
    has_text = answer is not None and answer.stage is not Stage.QUESTION_READY
    # A cover letter of plans alone needs no story, so an approved outline is never sent back for one.
    if (not answers or (answer and answer.task is Task.OUTLINE)) and (step := _story_step(shared, has_text)):
        return step
    advice = "" if quick else _advice(vault, shared, application)
    if application is None:
        return NextStep(Setup.ADD_APPLICATION, advice=advice if applications else t("workflow.advice.next_essay"))
    if answer is None:
        action = Setup.MARK_APPLIED if answers else Setup.ADD_QUESTION
        return NextStep(action, application.id, application.company, "" if answers else advice)
    advice = advice if answer.task is Task.OUTLINE and not has_text else ""
    return NextStep(answer.task, answer.question_id, application.company, advice, _name(vault, answer), has_text)


def _interview(
    vault: Vault, applications: list[Application], draft: Application | None, focus: str
) -> Application | None:
    """The one in front of the user, or else one that comes before the draft's deadline."""
    if draft and draft.id == focus:
        return None
    in_focus = next_interview(vault, (found for found in applications if found.id == focus))
    return in_focus or next_interview(vault, applications, before=draft.deadline if draft else None)


def _name(vault: Vault, answer: AnswerProgress) -> str:
    try:
        return question_name(vault.questions.get(answer.question_id))
    except GeodeError:
        return question_name(Question(id=answer.question_id))


def _chosen(answers: list[AnswerProgress], focus: str) -> AnswerProgress | None:
    return first_open([answer for answer in answers if answer.question_id == focus]) or first_open(answers)


def _story_step(shared: SharedRecords, has_text: bool) -> NextStep | None:
    """A text that is already written brings its own stories."""
    if any(story.is_evidence for story in shared.stories):
        return None
    if waiting := [story for story in shared.stories if not story.confirmed]:
        return NextStep(Setup.CONFIRM_STORY, waiting[0].id, name=short_title(waiting[0]))
    return None if has_text else NextStep(Setup.ADD_STORY, advice=t("workflow.advice.start"))


def _advice(vault: Vault, shared: SharedRecords, application: Application | None) -> str:
    if application and not posting_checked(vault, application):
        return t("workflow.advice.posting")
    if not shared.profile.confirmed:
        return t("workflow.advice.profile")
    missing = _STORIES_WANTED - sum(story.is_evidence for story in shared.stories)
    return t("workflow.advice.stories", count=missing) if missing > 0 else ""
