"""The nine details that make a paragraph one person's, and could not be written without having been there."""

from enum import StrEnum

from geode_tui.gates.prose import ProseParagraph, ProseSentence, read_prose, stem_set, wording
from geode_tui.model.case import Case

ENOUGH = 2
"""Fingerprints in each core paragraph."""

_ECHO = 0.4


class Fingerprint(StrEnum):
    SIGNAL = "signal"
    CONSTRAINT = "constraint"
    DECISION = "decision"
    ALTERNATIVE = "alternative"
    SCOPE = "scope"
    FAILED_ATTEMPT = "failed_attempt"
    RESULT = "result"
    HABIT = "habit"
    TRADE_OFF = "trade_off"


_CARD_FIELDS = {
    Fingerprint.SIGNAL: "signal",
    Fingerprint.CONSTRAINT: "constraints",
    Fingerprint.DECISION: "actions",
    Fingerprint.ALTERNATIVE: "alternatives",
    Fingerprint.SCOPE: "my_scope",
    Fingerprint.FAILED_ATTEMPT: "first_attempt",
    Fingerprint.RESULT: "results",
    Fingerprint.HABIT: "changed_habit",
}


def core_paragraphs(case: Case) -> list[ProseParagraph]:
    """The paragraphs that tell a story, as opposed to giving a motive, a lesson or a plan."""
    stories = {story.id for story in case.stories}
    return [
        block
        for block in read_prose(case.draft)
        if (not block.paragraph.names or stories & set(block.paragraph.names))
        and sum(line.tense == "past" for line in block.lines) >= max(2, len(block.lines) * 2 / 3)
    ]


def marks_of(field: str, passage: str) -> set[Fingerprint]:
    """Those that a story's passage holds, by the field that it stands in or by its wording."""
    by_wording = {mark for mark in Fingerprint if wording(f"fingerprints.{mark}", passage).search(passage)}
    return by_wording | {mark for mark, own_field in _CARD_FIELDS.items() if own_field == field}


def fingerprints(case: Case, block: ProseParagraph) -> set[Fingerprint]:
    """Those of the cited passages that the paragraph retells. Its own wording earns none."""
    stories = [story for story in case.stories if story.id in block.paragraph.names]
    lines = [line for line in block.lines if line.tense != "future"]
    retold = (it for story in stories for it in story.passages() if any(retells(line, it[1]) for line in lines))
    return {mark for field, passage in retold for mark in marks_of(field, passage)}


def retells(line: ProseSentence, passage: str) -> bool:
    """Whether most of a short passage is in the sentence, or most of the sentence is in a long one."""
    theirs = stem_set(passage)
    shared = len(line.stems & theirs)
    return line.echoes(passage, _ECHO) or (shared > 2 and shared >= _ECHO * len(line.stems))
