"""Checking every file and reference in the vault."""

from collections.abc import Iterator
from dataclasses import dataclass

from geode_tui.errors import GeodeError
from geode_tui.model.application import STATUSES, Application
from geode_tui.model.cards import POSTING_ID
from geode_tui.strings import t
from geode_tui.text.draft.notes import cited_ids
from geode_tui.vault.calendar import read_published
from geode_tui.vault.conflicts import all_conflicts
from geode_tui.vault.dictionary import Dictionary
from geode_tui.vault.vault import Vault
from geode_tui.workflow.upkeep.broken_files import shared_problems, try_reading


@dataclass
class Report:
    errors: list[str]
    """Files that cannot be read, conflict copies, and references to nothing."""
    notes: list[str]
    """Worth knowing, but no damage."""


def validate(vault: Vault) -> Report:
    listing = vault.applications.listing()
    problems = shared_problems(vault) + listing.problems
    try_reading(lambda: vault.rules("SOUL.md"), problems)
    try_reading(lambda: vault.rules("PROJECT.md"), problems)
    try_reading(lambda: vault.memories.all(problems), problems)
    try_reading(lambda: read_published(vault.store), problems)
    try_reading(Dictionary(vault.store).words, problems)
    trashed = {item.id for item in vault.trash.items(problems)}
    shared = {POSTING_ID, *(card.id for card in vault.cards.shared())}
    dangling = [(value.id, name) for value in vault.cards.values() for name in value.stories if name not in shared]
    for application in listing.attached + listing.detached:
        known = shared | {fact.id for fact in vault.cards.facts(application.id, problems)}
        dangling += [(owner, name) for owner, name in _references(vault, application, problems) if name not in known]
    report = Report([str(problem) for problem in problems], [])
    report.errors += [t("conflicts.unread", copy=it.copy, file=it.original.name) for it in all_conflicts(vault)]
    for owner, name in dict.fromkeys(dangling):
        if name in trashed:
            report.notes.append(t("workflow.refers_to_trash", owner=owner, id=name))
        else:
            report.errors.append(t("workflow.refers_to_nothing", owner=owner, id=name))
    report.notes += [t("vault.detached", id=application.id) for application in listing.detached]
    report.notes += [
        t("workflow.odd_status", id=application.id, word=application.status)
        for application in listing.attached
        if application.status not in STATUSES
    ]
    return report


def _references(vault: Vault, application: Application, problems: list[GeodeError]) -> Iterator[tuple[str, str]]:
    try_reading(vault.posting(application.id).read, problems)
    try_reading(vault.resume_choices(application.id).load, problems)
    try_reading(lambda: vault.submissions.exported_resume(application.id), problems)
    try_reading(lambda: vault.submissions.get(application.id), problems)
    yield from ((application.id, name) for wanted in application.posting.requirements for name in wanted.stories)
    for question in vault.questions.of(application.id, problems):
        yield from ((question.id, name) for name in question.outline.evidence)
        try:
            yield from ((question.id, name) for name in cited_ids(vault.draft(question.id).read()))
        except GeodeError as error:
            problems.append(error)
