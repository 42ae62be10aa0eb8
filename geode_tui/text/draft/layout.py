"""The frame of a draft: subheadings and a letter's head, greeting, sign-off and name. All other lines are body."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from geode_tui.model.finding import Span
from geode_tui.text import lexicon
from geode_tui.text.draft import notes

LineKind = Literal["subheading", "head", "greeting", "sign_off", "name"]

_LONGEST_LINE = 200
_HEAD_LINES = 14
_NAME_LINES = 6

_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_MARKED_HEADING = re.compile(
    r"#{1,6}\s*\S.*|(?:\d{1,2}[.)]\s*|[■□▶◆●○※]\s*)?"
    r"(?:\[[^\[\]]*(?:\[[^\[\]]*\][^\[\]]*)?\]|【[^】]*】|<(?!!)[^<>]*>|〈[^〉]*〉|《[^》]*》|「[^」]*」|『[^』]*』|\*\*[^*]+\*\*:?)"
    r"|(?:소제목|제목)\s*[:：].*"
)
_QUOTED = re.compile(r"[\"“'‘][^\"“”]{2,50}[\"”'’]")
_SENTENCE_END = re.compile(r"(?:[.!。…]|[니었았했였한된는있없이]다|[어아해세네]요)[\"”'’)]*$")
_ABBREVIATION_END = re.compile(r"\b(?:inc|ltd|co|corp|llc|st|rd|ave|jr|sr|[a-z]|\d+)\.$", re.IGNORECASE)
_CONTACT = re.compile(r"\w@\w|https?://|www\.|\.com/|\d{3}[-. )]{1,2}\d{4}")
_NAME = re.compile(r"[-–— ]*(?:[A-Z][\w.'-]* ){0,3}[A-Z][\w'-]+|[가-힣]{3}")
_SENTENCE_BREAK = re.compile(r"(?<=[.!])\s+")


@dataclass(frozen=True, slots=True)
class FrameLine:
    kind: LineKind
    span: Span


@lru_cache(maxsize=32)
def frame_lines(draft: str) -> tuple[FrameLine, ...]:
    """The lines that need no evidence note, in order. A span leaves out the notes at either end of its line."""
    text = notes.mask_notes(draft)
    spans = [Span(*line.span()) for line in _LINE.finditer(text)]
    lines = [span.of(text) for span in spans]
    kinds = {index: kind for index, line in enumerate(lines) if (kind := _kind_by_wording(line))}
    kinds |= dict.fromkeys(_head(lines, kinds), "head")
    kinds |= dict.fromkeys(_names(lines, kinds), "name")
    for index in range(len(lines) - 1):
        if index not in kinds and _is_bare_heading(draft, spans, index):
            kinds[index] = "subheading"
    return tuple(FrameLine(kinds[index], spans[index]) for index in sorted(kinds))


@lru_cache(maxsize=32)
def body_text(draft: str) -> str:
    """The draft with its notes and frame blanked out, so that offsets still hold."""
    characters = list(notes.mask_notes(draft))
    for line in frame_lines(draft):
        characters[line.span.start : line.span.end] = " " * (line.span.end - line.span.start)
    return "".join(characters)


def body_span(draft: str, paragraph: notes.Paragraph) -> Span | None:
    """From the first to the last character of the paragraph's body text, if it has any."""
    text = paragraph.span.of(body_text(draft))
    if not any(character.isalnum() for character in text):
        return None
    start = paragraph.span.start
    return Span(start + len(text) - len(text.lstrip()), start + len(text.rstrip()))


def body_paragraphs(draft: str) -> list[tuple[notes.Paragraph, Span]]:
    """Each paragraph that needs a note, with the span of its body text."""
    return [(paragraph, span) for paragraph in notes.paragraphs(draft) if (span := body_span(draft, paragraph))]


def kind_at(draft: str, offset: int) -> LineKind | None:
    return next((line.kind for line in frame_lines(draft) if line.span.start <= offset < line.span.end), None)


@cache
def _formula(name: str) -> re.Pattern[str]:
    return re.compile("|".join(lexicon.entry(f"layout.{name}")), re.IGNORECASE)


def _kind_by_wording(line: str) -> LineKind | None:
    if len(line) > _LONGEST_LINE:
        return None
    if _MARKED_HEADING.fullmatch(line):
        return "subheading"
    sentences = _SENTENCE_BREAK.split(line)
    if _formula("salutation").fullmatch(line) or all(map(_formula("greeting").fullmatch, sentences)):
        return "greeting"
    if _formula("valediction").fullmatch(line) or all(map(_formula("courtesy").fullmatch, sentences)):
        return "sign_off"
    if _formula("signature").fullmatch(line):
        return "name"
    return "head" if _formula("subject").fullmatch(line) else None


def _is_label(line: str) -> bool:
    """A name, an address, a date or contact details, as opposed to a sentence."""
    if len(line) > _LONGEST_LINE or (_SENTENCE_END.search(line) and not _ABBREVIATION_END.search(line)):
        return False
    return all(len(piece.split()) <= 9 for piece in re.split(r"[|·•]", line)) and not re.match(r"(?:I|We) ", line)


def _head(lines: list[str], kinds: dict[int, LineKind]) -> list[int]:
    """The labels that a letter opens with: those above its greeting, or down to the last of its contact details."""
    last = -1
    for index, line in enumerate(lines[:_HEAD_LINES]):
        if kinds.get(index) in ("greeting", "head"):
            last = index
        elif not _is_label(line):
            break
        elif _CONTACT.search(line):
            last = index
    return [index for index in range(last + 1) if index not in kinds]


def _names(lines: list[str], kinds: dict[int, LineKind]) -> list[int]:
    """The labels that a letter ends with: those under its sign-off, or under a name or contact details near the end."""
    found = []
    signed = False
    for index in range(max(0, len(lines) - _NAME_LINES - 1), len(lines)):
        line = lines[index]
        if kinds.get(index) in ("sign_off", "name"):
            signed = True
        elif index and kinds.get(index) != "head" and _is_label(line):
            signed = signed or bool(_CONTACT.search(line) or (index == len(lines) - 1 and _NAME.fullmatch(line)))
            found += [index] if signed and kinds.get(index) != "greeting" else []
        else:
            signed = False
    return found


def _is_bare_heading(draft: str, spans: list[Span], index: int) -> bool:
    """A short title with no brackets: it has no note, has no full stop, and stands above much longer text."""
    span, following = spans[index], spans[index + 1]
    line, gap = span.of(draft), draft[span.end : following.start]
    before = draft[spans[index - 1].end : span.start] if index else "\n\n" + draft[: span.start]
    if before.count("\n") < 2 or before.rpartition("\n")[2].strip() or gap.partition("\n")[0].strip():
        return False
    if _QUOTED.fullmatch(line):
        return True
    if len(line) > 50 or len(line.split()) > 7 or line.endswith((".", ",", "!", "…")):
        return False
    return following.end - following.start > 1.5 * len(line) and not draft[following.start].islower()
