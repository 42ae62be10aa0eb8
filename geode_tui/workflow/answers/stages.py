"""The eleven stages, computed from the records."""

from enum import StrEnum
from typing import TYPE_CHECKING

from geode_tui.model.application import Application
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.shared_records import SharedRecords

if TYPE_CHECKING:
    from geode_tui.workflow.answers.answer import Answer


class Stage(StrEnum):
    NEW = "NEW"
    SCOPED = "SCOPED"
    COLLECTING = "COLLECTING"
    PERSONAL_MODEL_CONFIRMED = "PERSONAL_MODEL_CONFIRMED"
    TARGET_READY = "TARGET_READY"
    QUESTION_READY = "QUESTION_READY"
    OUTLINE_APPROVED = "OUTLINE_APPROVED"
    DRAFTED = "DRAFTED"
    VERIFIED = "VERIFIED"
    USER_APPROVED = "USER_APPROVED"
    NEEDS_RECHECK = "NEEDS_RECHECK"


def answer_stage(answer: "Answer", passed: bool | None) -> Stage:
    """The furthest stage reached. `passed` is the gates' word on the draft, or None while unknown."""
    if answer.question.approval:
        return Stage.NEEDS_RECHECK if answer.changes() else Stage.USER_APPROVED
    if answer.draft.strip():
        return Stage.VERIFIED if passed else Stage.DRAFTED
    return Stage.OUTLINE_APPROVED if answer.question.outline.approved else Stage.QUESTION_READY


def preparation_stage(vault: Vault, applications: list[Application]) -> Stage:
    """The furthest of the stages that come before any question. They are only advice."""
    shared = SharedRecords.load(vault)
    if any(posting_checked(vault, application) for application in applications):
        return Stage.TARGET_READY
    if shared.profile.confirmed and any(story.confirmed for story in shared.stories):
        return Stage.PERSONAL_MODEL_CONFIRMED
    if shared.stories:
        return Stage.COLLECTING
    return Stage.SCOPED if shared.profile.target_role or vault.career.load().goals.seeking else Stage.NEW


def posting_checked(vault: Vault, application: Application) -> bool:
    return bool(application.posting.read_at) or any(fact.is_evidence for fact in vault.cards.facts(application.id))
