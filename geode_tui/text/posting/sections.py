"""The lines of a posting that ask something of the applicant, by the heading that they stand under."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from geode_tui.text import lexicon
from geode_tui.text.sentences import split_sentences
from geode_tui.text.words import stems

Demand = Literal["required", "preferred", "duty"]
_Section = Demand | Literal["other"]

_SECTIONS: tuple[_Section, ...] = ("preferred", "required", "duty", "other")
_LONGEST_POSTING = 30_000
_LONGEST_HEADING = 60
_LONGEST_LINE = 400
_BULLET = re.compile(r"(?:[-–•·ㆍ∙◦▪●○‣⦁・✓✔\uf0b7]\ufe0f?|[*+o](?=\s)|\d\d?[.)](?!\d)|[①-⑳])\s*")
_DECORATION = re.compile(r"^(?:[\W_ㆍㅣ]|\d\d?[.)])+|[\W_]+$")
_ASIDE = re.compile(r"\s*\([^()]*\)?$")
_MARKED_HEADING = re.compile(r"#+ .*|\[.*\]|【.*】|<.*>|\*\*[^*]*\*\*:?|.*[:：]")


class PostingLine(NamedTuple):
    text: str
    demand: Demand


def read_posting(posting: str) -> list[PostingLine]:
    """Requirements and duties, each once. With no heading for requirements, their wording tells them."""
    text = unicodedata.normalize("NFC", posting[:_LONGEST_POSTING]).replace("\u200b", "").replace("\ufeff", "")
    lines = list(_sectioned(text))
    has_headings = any(section in ("required", "preferred") for section, _ in lines)
    found: dict[str, Demand] = {}
    for section, line in lines:
        if section == "other" or (section is None and has_headings):
            continue
        for sentence in (span.of(line) for span in split_sentences(line)):
            is_asked = stems(sentence) and not sentence.endswith(":") and (section or says("asking", sentence))
            if is_asked and not says("no_requirement", sentence):
                is_optional = section != "duty" and says("optional", sentence)
                found.setdefault(sentence[:_LONGEST_LINE], "preferred" if is_optional else section or "required")
    return [PostingLine(*item) for item in found.items()]


def says(cue: str, text: str) -> bool:
    return any(lexicon.cue(f"posting.{cue}", korean).search(text) for korean in (True, False))


def _sectioned(posting: str) -> Iterator[tuple[_Section | None, str]]:
    """Each line with its section, or None outside any that is known."""
    section: _Section | None = None
    opening, has_bullets = "", False
    for line in _unwrapped(posting):
        bullet = _BULLET.match(line)
        text = line[bullet.end() :] if bullet else line
        label, *rest = (piece.strip() for piece in re.split("[:：]", text.replace("**", ""), maxsplit=1))
        named = _section_named(label, is_item=bool(bullet) and (has_bullets and opening != line[0]))
        if named and any(rest) and section in ("required", "preferred") and (bullet or named == "required"):
            # A labelled item, such as "근무지: 판교", leaves the section open.
            yield named, rest[0]
        elif named:
            section, opening, has_bullets = named, _style(line), False
            yield from ((section, piece) for piece in rest)
        elif not bullet and len(line) <= _LONGEST_HEADING and (has_bullets or _MARKED_HEADING.fullmatch(line)):
            # An unknown heading ends the section if it is set like the one that opened it.
            section = None if _style(line) == opening and (has_bullets or opening) else section
            has_bullets = False
        elif not bullet and has_bullets:
            section, has_bullets = None, False
            yield section, text
        else:
            has_bullets = bool(bullet)
            yield section, text.replace("**", "")


def _unwrapped(posting: str) -> list[str]:
    """A page often breaks a line after its bullet, or in the middle of an item."""
    lines: list[str] = []
    for raw in filter(str.strip, posting.split("\n")):
        line, last = " ".join(raw.split()), lines[-1] if lines else ""
        runs_on = _BULLET.match(last) and not _BULLET.match(line) and (re.match("[a-z]+ |[(]", line) or last[-1] == ",")
        if runs_on or _BULLET.fullmatch(last):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return lines


def _section_named(label: str, *, is_item: bool) -> _Section | None:
    """An item of a list may mention benefits or a process, so it is a heading only if it is very short."""
    bare = _DECORATION.sub("", _ASIDE.sub("", label) or label)
    if len(bare) > _LONGEST_HEADING or (is_item and len(bare.split()) > 2):
        return None
    fitting = (
        section
        for section in _SECTIONS
        if any(lexicon.cue(f"posting.heading.{section}", korean).fullmatch(bare) for korean in (True, False))
    )
    section = next(fitting, None)
    return None if section == "other" and says("asking", bare) else section


def _style(heading: str) -> str:
    marks = re.match(r"[^\w\s]*", heading)
    return marks[0] if marks else ""
