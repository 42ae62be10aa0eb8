"""Checking a text that is in no application, against documents or the vault. Nothing is stored."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from geode_tui.errors import GeodeError
from geode_tui.gates.parsed import name_pattern
from geode_tui.gates.rules import RULES
from geode_tui.gates.suggest import Suggestion, apply_suggestions, suggest_notes
from geode_tui.model.base import clean
from geode_tui.model.cards import POSTING_ID, Background, Card, Fact, PublicFact, Story, Value, posting_fact
from geode_tui.model.case import Applicant, Case, CaseOutline
from geode_tui.model.finding import Finding, Gate, Span, Verdict
from geode_tui.model.profile import Profile
from geode_tui.model.question import Prompt
from geode_tui.strings import t
from geode_tui.text.draft.addressee import employer_in, position_in
from geode_tui.text.draft.notes import NO_EVIDENCE, note_for, note_key, strip_notes
from geode_tui.text.privacy.purged_terms import terms_for
from geode_tui.text.questions.answered import question_lines
from geode_tui.vault.texts import MAX_TEXT_CHARACTERS
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.answer import employer_facts
from geode_tui.workflow.answers.names import with_titles
from geode_tui.workflow.checking import analyser, verifying
from geode_tui.workflow.checking.verdicts import dictionary_words

_NEED_AN_APPLICATION = (Gate.CITATION, Gate.OUTLINE, Gate.COVERAGE)
_IDS = re.compile(r"(?<![A-Za-z0-9])[A-Z]\d{3,}(?:, [A-Z]\d{3,})*")


@dataclass(frozen=True)
class Grounds:
    """What a text is compared with."""

    cards: list[Card]
    origins: dict[str, str] = field(default_factory=dict)
    """The name of the document that each card was read from, by the card's ID."""
    profile: Profile = field(default_factory=Profile)
    company: str = ""
    dictionary: list[str] = field(default_factory=list)

    def with_posting(self, name: str, text: str) -> "Grounds":
        cards = [card for card in (*(it for it in self.cards if it.id != POSTING_ID), posting_fact(text)) if card]
        return replace(self, cards=cards, origins=self.origins | {POSTING_ID: name})


def as_given(documents: Iterable[tuple[str, Sequence[Card]]]) -> Grounds:
    """Takes each document's cards on trust, for this check alone."""
    cards: list[Card] = []
    origins: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for name, found in documents:
        for card in found:
            counts[card.PREFIX] += 1
            cards.append(card.changed(id=f"{card.PREFIX}{counts[card.PREFIX]:03}", confirmed=True))
            origins[cards[-1].id] = name
    return Grounds(cards, origins)


def in_vault(vault: Vault, text: str, company: str = "") -> Grounds:
    """The confirmed records, with the facts about a tracked employer if that is the company or the text names it."""
    cards = [card for card in vault.cards.shared() if card.is_evidence]
    if not cards:
        raise GeodeError(t("loose_check.nothing_to_compare"))
    wanted = company or employer_in([text]) or text
    tracked = next((name for name in vault.applications.companies() if name_pattern(name).search(wanted)), "")
    filed = (vault.applications.folders.read(key, []) for key in vault.applications.folders.ids() if tracked)
    if owners := [found.application.id for found in filed if found and found.application.company == tracked]:
        cards += [fact for fact in employer_facts(vault, owners[-1]) if fact.is_evidence]
    return Grounds(cards, profile=vault.profile.load(), company=company or tracked, dictionary=dictionary_words(vault))


def check_text(
    text: str,
    grounds: Grounds,
    limits: Prompt | None = None,
    *,
    verifier: bool = True,
    progress: verifying.Progress | None = None,
) -> Verdict:
    """Finds each sentence's evidence, then judges. The verdict's `draft` is the text without any evidence notes."""
    if len(text) > MAX_TEXT_CHARACTERS:
        raise GeodeError(t("vault.text_too_long", limit=MAX_TEXT_CHARACTERS))
    text = strip_notes(unicodedata.normalize("NFC", clean(text)))
    case = _case(text, grounds, limits or Prompt())
    notes = [_widened(note, case) for note in suggest_notes(case, analyser.tokenise)]
    noted = case.changed(
        draft=apply_suggestions(text, notes),
        outline=CaseOutline(approved=True, evidence=[name for note in notes for name in note.names]),
        guessed_notes=[note_key(note.names) for note in notes],
    )
    verdict = verifying.judge(noted, verifier, progress)
    placed = (replace(it, span=_before_notes(it.span, notes)) for it in verdict.findings)
    asked = question_lines(text)  # The employer's words, in a file that holds a whole application.
    findings = (
        replace(it, message=_without_ids(it, case.cards(), grounds.origins))
        for it in placed
        if it.gate not in _NEED_AN_APPLICATION and not (it.asks and any(map(it.span.overlaps, asked)))
    )
    return Verdict(case.id, text, tuple(findings), verifier=verdict.verifier)


def _case(text: str, grounds: Grounds, limits: Prompt) -> Case:
    cards, profile = grounds.cards, grounds.profile
    postings = [card.label for card in cards if card.id == POSTING_ID]
    return Case(
        id="text",
        draft=text,
        company=grounds.company or employer_in([*postings, text]),
        position=position_in(text),
        question=limits,
        # Whatever contact details the letter's head or signature gives are the writer's.
        applicant=Applicant(name=profile.name, contacts=[text]),
        stories=[card for card in cards if isinstance(card, Story)],
        values=[card for card in cards if isinstance(card, Value)],
        facts=[card for card in cards if isinstance(card, Fact)],
        background=[card for card in cards if isinstance(card, Background)],
        public_facts=[card for card in cards if isinstance(card, PublicFact)],
        private_terms=list(terms_for(text, profile)),
        dictionary=grounds.dictionary,
    )


def _widened(note: Suggestion, case: Case) -> Suggestion:
    """A degree or a skill can come up in any paragraph, and one that matches no card is held against all of them."""
    matched = [name for name in note.names if name not in NO_EVIDENCE] or [story.id for story in case.stories]
    return replace(note, names=tuple(dict.fromkeys([*matched, *(it.id for it in case.background)])) or note.names)


def _before_notes(span: Span, notes: Sequence[Suggestion]) -> Span:
    """Where a span of the text with these notes lies in the text without them."""

    def moved(offset: int) -> int:
        for note in sorted(notes, key=lambda note: note.span):
            offset -= min(max(offset - note.span.end, 0), len(note_for(note.names)) + 1)
        return offset

    return Span(moved(span.start), moved(span.end))


def _without_ids(finding: Finding, cards: Mapping[str, Card], origins: Mapping[str, str]) -> str:
    """A document is named by its file, unless the point is which of its stories says what."""
    is_of_another_story = finding.rule == "claim_uncited" or (finding.asks and RULES[finding.rule].level == "block")

    def named(found: re.Match[str]) -> str:
        ids = found[0].split(", ")
        if not cards.keys() >= set(ids):
            return found[0]
        if origins.keys() >= set(ids) and not (is_of_another_story and cards[ids[0]].label):
            return ", ".join(dict.fromkeys(origins[name] for name in ids))
        return t("loose_check.records") if len(ids) > 1 else found[0]

    return with_titles(_IDS.sub(named, finding.message), cards)
