"""Starting an answer from an earlier one, without carrying the old employer into it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from geode_tui.errors import GeodeError
from geode_tui.model.application import Application, company_key, name_key
from geode_tui.model.cards import Fact
from geode_tui.model.question import Outline, Question
from geode_tui.strings import t
from geode_tui.text.draft.counting import amount, count
from geode_tui.text.draft.notes import cited_ids, strip_notes
from geode_tui.text.questions.likeness import features, likeness
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.answer import employer_facts
from geode_tui.workflow.answers.questions import describe_limit
from geode_tui.workflow.answers.reuse_index import Earlier, all_earlier, without_name
from geode_tui.workflow.cards.card_text import card_title

SIMILAR_FROM = 0.35
MOST_OFFERS = 8
MOST_LISTED = 100
_APPROVED_BONUS = 0.1


@dataclass(frozen=True, slots=True)
class ReusableAnswer:
    application: Application
    question: Question
    draft: str
    likeness: float
    size: int
    """By the new question's rule."""
    flags: list[str]
    """What belongs to the old employer, and a length that does not fit."""


def offers(
    vault: Vault, question_id: str, earlier: Earlier | None = None, *, at_least: float = SIMILAR_FROM
) -> list[ReusableAnswer]:
    """Answers to the most similar questions of other applications, approved and recent ones first among equals."""
    target = vault.questions.get(question_id)
    employer = vault.applications.get(target.application_id)
    asked = features(target.text, employer.company)
    scored = [
        (score + _APPROVED_BONUS * answer.approved, application, answer)
        for application, answer in (earlier or all_earlier(vault)).answers
        if application.id != employer.id and (score := likeness(asked, answer.asked)) >= at_least
    ]
    found: dict[str, ReusableAnswer] = {}
    for _, application, answer in sorted(scored, key=lambda entry: -entry[0]):
        if answer.wording not in found:
            with suppress(GeodeError):  # broken since it was indexed
                source = vault.questions.get(answer.question_id)
                found[answer.wording] = _offer(vault, employer, target, application, source)
        if len(found) == (MOST_OFFERS if at_least else MOST_LISTED):
            break
    return list(found.values())


def reuse(vault: Vault, question_id: str, source_id: str) -> ReusableAnswer:
    """Bring the text and its outline. Neither arrives approved, and any earlier draft goes to the history."""
    if question_id == source_id:
        raise GeodeError(t("reuse.itself"))
    with vault.store.transaction():
        target, source = vault.questions.get(question_id), vault.questions.get(source_id)
        employer, old = (vault.applications.get(question.application_id) for question in (target, source))
        offer = _offer(vault, employer, target, old, source)
        # A company fact is evidence only for the application that holds it.
        evidence = [name for name in source.outline.evidence if old.id == employer.id or not _is_fact(name)]
        fields = {
            "outline": Outline(answer=source.outline.answer, paragraphs=source.outline.paragraphs, evidence=evidence),
            "approval": None,
            "guessed_notes": source.guessed_notes,
            "reused_from": source.id,
            "former_employers": _former_employers(employer, old, source, target),
        }
        vault.questions.update(target.id, lambda question: question.changed(**fields))
        vault.draft(target.id).replace(offer.draft)
    vault.journal.record("reused", target.id, source.id)
    return offer


def describe_fit(offer: ReusableAnswer, target: Question) -> str:
    return t("reuse.fit", size=amount(offer.size, target.count), limit=describe_limit(target))


def _offer(vault: Vault, employer: Application, target: Question, old: Application, source: Question) -> ReusableAnswer:
    draft = vault.draft(source.id).read()
    if not (text := strip_notes(draft)):
        raise GeodeError(t("workflow.empty_draft", id=source.id))
    size = count(text, target.count, target.newline)
    flags = list(_carried_over(vault, employer, old, source, draft))
    if target.max and size > target.max:
        flags.append(t("reuse.too_long", excess=amount(size - target.max, target.count)))
    if target.min and size < target.min:
        flags.append(t("reuse.too_short", lack=amount(target.min - size, target.count)))
    alike = likeness(features(target.text, employer.company), features(source.text, old.company))
    return ReusableAnswer(old, source, draft, alike, size, flags)


def _carried_over(vault: Vault, employer: Application, old: Application, source: Question, draft: str) -> Iterator[str]:
    text = name_key(strip_notes(draft))
    for name in _former_employers(employer, old, source):
        if _mentions(strip_notes(draft), name):
            yield t("reuse.names_employer", name=name)
        elif _mentions(source.outline.answer, name):
            yield t("reuse.outline_names_employer", name=name)
    if name_key(old.position) not in name_key(employer.position) and name_key(old.position) in text:
        yield t("reuse.names_position", name=old.position)
    if old.id != employer.id:
        facts = {fact.id: card_title(fact) for fact in employer_facts(vault, old.id)}
        for name in filter(_is_fact, cited_ids(draft)):
            yield t("reuse.cites_fact", company=old.company, text=facts.get(name, "?"))


def _former_employers(employer: Application, old: Application, *questions: Question) -> list[str]:
    names = [old.company, *(name for question in questions for name in question.former_employers)]
    return [name for name in dict.fromkeys(names) if company_key(name) != company_key(employer.company)]


def _mentions(text: str, company: str) -> bool:
    return without_name(text, company) != text


def _is_fact(card_id: str) -> bool:
    return card_id.startswith(Fact.PREFIX)
