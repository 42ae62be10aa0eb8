"""One application as a line of the tracker, for the table and for `apply list`."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from geode_tui.model.application import STATUSES, Application, Step
from geode_tui.model.base import now
from geode_tui.strings import t
from geode_tui.workflow.applications.agenda import d_day, follow_up_date, foreign_zone, is_over
from geode_tui.workflow.checking.progress import AnswerProgress, answers_done, first_open


@dataclass(frozen=True)
class Overview:
    application: Application
    answers: list[AnswerProgress]
    today: datetime
    question_name: Callable[[str], str] = lambda question_id: question_id.partition("/")[2]

    @property
    def status(self) -> str:
        return status_word(self.application.status)

    @property
    def deadline(self) -> str:
        """`D-2 17:00`, in the deadline's own time zone."""
        application, deadline = self.application, self.application.deadline
        if application.status != "draft" or application.closing_reason:
            return "-"
        if deadline is None:
            return application.deadline_note or "-"
        if deadline < self.today:
            return t("workflow.deadline_passed")
        hour = f"{deadline:%H:%M}{foreign_zone(deadline)}" if application.deadline_hour_known else "?"
        return f"{d_day(deadline, self.today)} {hour}"

    @property
    def answers_done(self) -> str:
        return f"{answers_done(self.answers)}/{len(self.answers)}"

    @cached_property
    def next(self) -> str:
        application = self.application
        if application.closing_reason:
            return t(f"workflow.closed.{application.closing_reason}")
        if step := upcoming_step(application, self.today):
            return f"{step.name} {step.at:%m-%d}"
        if follow_up_due(application, self.today.date()):
            return t("workflow.short.follow_up")
        if application.status != "draft":
            reached = (step.name for step in reversed(application.steps) if step.status == application.status)
            return next(filter(None, reached), "-")
        if answer := first_open(self.answers):
            return t(f"workflow.short.{answer.task}", id=self.question_name(answer.question_id))
        return t("workflow.short.submit" if self.answers else "workflow.short.add_question")

    def cells(self) -> list[str]:
        """Company, position, status, deadline, answers done and next step."""
        application = self.application
        return [application.company, application.position, self.status, self.deadline, self.answers_done, self.next]

    def to_json(self) -> dict[str, object]:
        application = self.application
        return {
            "id": application.id,
            **application.row.model_dump(),
            "deadline": application.deadline.isoformat() if application.deadline else None,
            "deadline_note": application.deadline_note,
            "deadline_hour_known": application.deadline_hour_known if application.deadline else None,
            "stages": [step.model_dump(mode="json", exclude={"notes"}) for step in application.steps if step.name],
            "follow_up": follow_up.isoformat() if (follow_up := follow_up_date(application)) else None,
            "closing_reason": application.closing_reason or None,
            "blind": application.blind,
            "questions": len(self.answers),
            "answers_done": answers_done(self.answers),
            "next": self.next,
        }


def status_word(status: str) -> str:
    return t(f"workflow.status.{status}") if status in STATUSES else status


def upcoming_step(application: Application, today: datetime) -> Step | None:
    if is_over(application):
        return None
    ahead = [
        (step.at, index) for index, step in enumerate(application.steps) if step.name and step.at and step.at >= today
    ]
    return application.steps[min(ahead)[1]] if ahead else None


def follow_up_due(application: Application, today: date) -> bool:
    due = follow_up_date(application)
    return due is not None and due <= today


def by_urgency(applications: list[Application]) -> list[Application]:
    """What has a date ahead comes first, soonest on top; then undated drafts; what is over comes last."""
    today = now()

    def urgency(application: Application) -> tuple[int, float]:
        if is_over(application):
            return 4, 0
        if application.status == "draft":
            if application.deadline is None:
                return 1, 0
            return (0, application.deadline.timestamp()) if application.deadline >= today else (3, 0)
        if (step := upcoming_step(application, today)) and step.at:
            return 0, step.at.timestamp()
        return (1, 0) if follow_up_due(application, today.date()) else (2, 0)

    return sorted(applications, key=urgency)
