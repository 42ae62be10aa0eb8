"""The lines of an opened application, each with what is shown when it is highlighted."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from textual.content import Content

from geode_tui.errors import GeodeError
from geode_tui.model.application import TERMS, Application
from geode_tui.model.base import clean
from geode_tui.model.question import Question
from geode_tui.strings import t
from geode_tui.text.excerpts import clipped
from geode_tui.workflow.answers.names import numbered, question_name, short_title
from geode_tui.workflow.answers.questions import describe_limit, read_question
from geode_tui.workflow.applications import tracking
from geode_tui.workflow.applications.agenda import follow_up_date
from geode_tui.workflow.applications.contacts import describe_contact
from geode_tui.workflow.cards.card_edits import confirmation_word
from geode_tui.workflow.cards.card_text import card_lines
from geode_tui.workflow.dashboard.overview import status_word
from geode_tui.workflow.dashboard.snapshot import VaultSnapshot

Section = Literal["question", "posting", "tool", "fact", "stage", "contact", "terms", "details"]
_LONGEST_PREVIEW = 6000


@dataclass(frozen=True)
class FolderItem:
    section: Section
    key: str
    """A record's ID, an action's, or the name of a stage or a contact. Empty for the line that adds one."""
    line: Content
    preview: str = ""
    name: str = ""
    """What a message calls it, where the key is an ID."""


def folder_items(snapshot: VaultSnapshot, application: Application) -> list[FolderItem]:
    return [
        *_questions(snapshot, application),
        _adder("question", "add_questions", t("applying.paste_hint")),
        _posting(snapshot, application),
        *_tools(),
        *_facts(snapshot, application),
        _adder("fact", "add_fact", t("applying.fact_intro")),
        *_stages(application),
        _adder("stage", "add_stage", t("applying.stage_hint")),
        *(FolderItem("contact", it.name, _line("", describe_contact(it))) for it in application.contacts),
        _adder("contact", "add_contact", t("applying.never_sent")),
        _terms(application),
        _details(application),
    ]


def summary(application: Application) -> Content:
    known = application.status in ("draft", "applied", "interview", "offer", "rejected")
    status = (status_word(application.status), f"bold $status-{application.status}" if known else "bold")
    deadline, follow_up = tracking.describe_deadline(tracking.deadline_of(application)), follow_up_date(application)
    facts = [
        application.closing_reason and t(f"workflow.closed.{application.closing_reason}"),
        deadline and t("tracker.deadline_is", when=deadline),
        "" if application.deadline_hour_known else t("applying.hour_unknown"),
        f"{t('applying.field.follow_up')}: {follow_up}" if follow_up else "",
        t("applying.field.blind") if application.blind else "",
    ]
    return Content.assemble(status, *(f"  {fact}" for fact in facts if fact))


def _questions(snapshot: VaultSnapshot, application: Application) -> Iterator[FolderItem]:
    for answer in snapshot.progress.of(application):
        status = t(f"workflow.short.{answer.task}", id="").strip()
        try:
            question = snapshot.vault.questions.get(answer.question_id)
            notes = [f"! {note}" for note in read_question(snapshot.vault, question.text[:_LONGEST_PREVIEW]).notes]
        except GeodeError as error:
            yield FolderItem("question", answer.question_id, _line("", str(error), status), str(error))
            continue
        limit = describe_limit(question)
        line = _line(numbered(question), clipped(_own_words(question), 200), f"{status}, {limit}")
        yield FolderItem(
            "question", question.id, line, "\n".join([question.text, limit, *notes]), question_name(question)
        )


def _own_words(question: Question) -> str:
    """A part such as 2-1 opens with the line that it shares with 2-2."""
    return question.text.split("\n", 1)[-1] if "-" in question.number and "\n" in question.text else question.text


def _posting(snapshot: VaultSnapshot, application: Application) -> FolderItem:
    try:
        text = snapshot.vault.posting(application.id).read()
    except GeodeError as error:
        text = str(error)
    origin = " ".join(filter(None, [application.posting.source, application.posting.read_at]))
    line = _line("", clipped(text, 200) or origin) if text or origin else _adder("posting", "add_posting", "").line
    return FolderItem(
        "posting", "", line, f"{origin}\n{text[:_LONGEST_PREVIEW]}".strip() or t("applying.posting_intro")
    )


def _tools() -> Iterator[FolderItem]:
    for action, label in {"fit": "fit.help", "resume": "resume.help", "coaching.practice": "practice.action"}.items():
        yield FolderItem("tool", action, _line("", t(label)))


def _facts(snapshot: VaultSnapshot, application: Application) -> Iterator[FolderItem]:
    for fact in snapshot.vault.cards.facts(application.id):
        preview = "\n".join(f"{label}: {text}" for label, text in card_lines(fact))
        mark = "✓" if fact.confirmed else "?"
        yield FolderItem(
            "fact", fact.id, _line(mark, clipped(fact.text, 200), confirmation_word(fact)), preview, short_title(fact)
        )


def _stages(application: Application) -> Iterator[FolderItem]:
    for step in application.steps:
        if step.name:
            line = _line("", tracking.describe_step(step)) + Content.styled(f"  {clipped(step.notes, 80)}", "$dim")
            yield FolderItem("stage", step.name, line, step.notes)


def _terms(application: Application) -> FolderItem:
    known = [f"{t(f'applying.field.{name}')}: {text}" for name in TERMS if (text := getattr(application, name))]
    if not known:
        return _adder("terms", "edit_terms", t("applying.never_sent"))
    return FolderItem("terms", "", _line("", clipped(", ".join(known), 200)), "\n".join(known))


def _details(application: Application) -> FolderItem:
    row = application.row
    named = {t("applying.field.url"): row.url, t("applying.field.notes"): row.notes}
    named |= {t("applying.field.applied_at"): row.applied_at} | application.extra
    preview = "\n".join(f"{label}: {text}" for label, text in named.items() if text)
    return FolderItem("details", "", Content.styled(t("applying.edit_details"), "$dim"), preview)


def _adder(section: Section, label: str, preview: str) -> FolderItem:
    return FolderItem(section, "", Content.styled(f"+ {t(f'applying.{label}')}", "$dim"), preview)


def _line(name: str, text: str, note: str = "") -> Content:
    return Content.assemble((f"{name} " * bool(name), "bold"), (f"[{note}] " * bool(note), "$dim"), clean(text))
