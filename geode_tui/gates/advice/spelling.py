"""Spelling and spacing. A word that the user or the employer has written elsewhere is taken to be meant."""

import re
from collections.abc import Iterator
from functools import lru_cache

from geode_tui.gates.parsed import ParsedDraft
from geode_tui.gates.rules import RULES
from geode_tui.model.cards import Background, Card, Fact, Story
from geode_tui.model.case import Case
from geode_tui.model.finding import Finding
from geode_tui.strings import t
from geode_tui.text.sentence.reading import Sentence
from geode_tui.text.spelling.english import english_slips
from geode_tui.text.spelling.korean import korean_slips
from geode_tui.text.spelling.slip import Slip
from geode_tui.text.tokens import has_hangul


def check_spelling(draft: ParsedDraft) -> Iterator[Finding]:
    meant = ""
    for sentence in draft.all_sentences:
        text = sentence.parsed.text
        for slip in _slips(sentence.parsed):
            span, written = sentence.place(slip.span), slip.span.of(text)
            meant = meant or _own_words(draft.case)
            # The sentence was read with its notes and odd characters blanked, and a correction must not undo those.
            if span.of(draft.case.draft) == written and not (slip.word and _is_among(slip.word, meant)):
                message = t(f"spelling.{slip.rule}", written=written, correction=slip.correction)
                fix = t("spelling.fix_or_add" if slip.word else "spelling.fix", correction=slip.correction)
                yield RULES[slip.rule].finding(span, message, fix, replacement=slip.correction, subject=slip.word)


@lru_cache(maxsize=256)
def _slips(sentence: Sentence) -> list[Slip]:
    """Latin letters in a Korean sentence are names and terms."""
    if sentence.korean:
        return list(korean_slips(sentence.text, sentence.tokens))
    slips: list[Slip] = []
    for slip in english_slips(sentence.text):
        if not any(slip.span.overlaps(other.span) for other in slips):
            slips.append(slip)
    return slips


def _own_words(case: Case) -> str:
    passages = [text for card in case.cards().values() for name, text in card.passages() if not _is_filed(card, name)]
    names = [case.company, case.position, case.applicant.name, *case.applicant.schools, *case.allowed_names]
    return "\n".join([*case.dictionary, *passages, *names, *case.requirements, case.question.text]).casefold()


def _is_filed(card: Card, field: str) -> bool:
    """Whether it is a draft's own sentence, filed as true with any slips in it."""
    if isinstance(card, Story):
        return field == "statements" or (field == "title" and bool(card.statements) and not card.actions)
    if isinstance(card, Background):
        return not (card.name or card.organisation)
    return isinstance(card, Fact) and card.grade == "official" and not card.source


def _is_among(word: str, text: str) -> bool:
    word = word.casefold()
    return word in text if has_hangul(word) else bool(re.search(rf"(?<![a-z]){re.escape(word)}(?![a-z])", text))
