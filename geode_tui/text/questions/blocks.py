"""Splitting a pasted block into its questions. No line is dropped without being reported."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from geode_tui.model.base import clean
from geode_tui.text.questions.limits import cue, read_limits, without_limits

# The first style that occurs marks the questions; any other marks their parts.
_MARKERS = tuple(
    re.compile(rf"\s*(?:#+ )?{pattern}\s*", re.IGNORECASE)
    for pattern in (
        r"[\[<(]?(?:q|question|문항|질문|항목) ?\d\d?(?![\d-])(?:[\]>).:]+|(?=\s|$))",
        r"\d\d?-\d\d?(?:[.)]|(?= ))",
        r"\d\d?(?:\.(?!\d)|번[. :])",
        r"\d\d?\)",
        r"[(\[]\d\d?[)\]]",
        r"[①-⑳]",
        r"(?:[가나다라마바사]|[a-h])[.)](?= )",
        r"(?:[-*•·▪■□▶○●]|q[.:])(?= )",
    )
)
_DASHED, _PLAIN, _BULLET = _MARKERS[1], _MARKERS[2], _MARKERS[-1]
_NUMBER = re.compile(r"\d+(?:-\d+)?|^\w(?=[.)])")
_REQUIRED = re.compile(r"(?<!\*) ?[*✱]$", re.MULTILINE)
_RUN_ON = re.compile(r"(?<=[)\]?.]) {1,3}(?=(?:Q?\d\d?\.|문항 ?\d\d?\.?) )")
_ASIDE = re.compile(r"\s*(?:※|\*[^ ]|\(?(?:예시?|ex|e\.g\.|note|tip)[):. ])", re.IGNORECASE)
_DEEPEST = 2


@dataclass
class PastedQuestions:
    questions: list[str] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)
    """The employer's own for each question, such as `2-1`. Empty where it gave none."""
    shared: str = ""
    """Text around the questions that gives a limit for each of them."""
    left_out: list[str] = field(default_factory=list)
    """Headings and instructions that are no question."""


class _Item(NamedTuple):
    number: str
    lines: list[str]

    @property
    def text(self) -> str:
        return "\n".join(filter(None, self.lines))


def split_block(pasted: str) -> PastedQuestions:
    text = unicodedata.normalize("NFC", clean(pasted)).replace("\u200b", "").replace("\ufeff", "").strip()
    if "\n" not in text and _marker(text):
        text = _RUN_ON.sub("\n", text)
    lines = [line.strip() for line in text.split("\n")]
    shared = [line for line in lines if _is_for_each(line)]
    if len(shared) == len(lines):
        return PastedQuestions([text], [""]) if text else PastedQuestions()
    for_each = set(shared)
    lines = [line for line in lines if line not in for_each]
    lead, items = _marked(lines)
    passages = _unmarked(lead)
    numbered: list[_Item] = []
    if not items:
        asked = [passage for passage in passages if not _is_notice(passage)] or passages
    elif _is_one_question(lead, items):
        passages = asked = ["\n".join(filter(None, lines))]
    else:
        asked = [passage for passage in passages if read_limits(passage).stated and _asks(passage)]
        numbered = [part for item in items for part in _with_parts(item)]
    return PastedQuestions(
        [_REQUIRED.sub("", question) for question in asked + [item.text for item in numbered]],
        [""] * len(asked) + [item.number for item in numbered],
        "\n".join(shared),
        [passage for passage in passages if passage not in asked],
    )


def asks_for_blind(pasted: str) -> bool:
    """Whether a line names blind hiring, or warns against giving several personal details."""
    return any(
        cue("blind").search(line) or (cue("forbidden").search(line) and len(set(cue("personal").findall(line))) > 1)
        for line in unicodedata.normalize("NFC", pasted).split("\n")
    )


def _marker(line: str) -> re.Pattern[str] | None:
    return next((marker for marker in _MARKERS if marker.match(line)), None)


def _marked(lines: list[str], *, are_parts: bool = False) -> tuple[list[str], list[_Item]]:
    """The lines before the first marker, and those of each item, without its marker."""
    style = next(filter(None, map(_marker, lines)), None)
    # 1-1 and 1-2 may be followed by a plain 2.
    styles = (style, _PLAIN) if style is _DASHED and not are_parts else (style,)
    lead: list[str] = []
    items: list[_Item] = []
    for line in lines:
        found = marker.match(line) if (marker := _marker(line)) and marker in styles else None
        if found and not (items and style is _BULLET and _only_qualifies(line[found.end() :])):
            number = _NUMBER.search(unicodedata.normalize("NFKC", found[0]))
            items.append(_Item(number[0] if number and style is not _BULLET else "", [line[found.end() :]]))
        else:
            (items[-1].lines if items else lead).append(line)
    return lead, [item for item in items if item.text]


def _is_one_question(lead: list[str], items: list[_Item]) -> bool:
    """A request that is followed by a list of what to cover, with one limit for the whole."""
    limited = [read_limits(item.text).stated for item in items]
    if read_limits("\n".join(lead)).stated:
        return not any(limited)
    return any(map(_asks, lead)) and not any(limited[:-1]) and not any(_asks(item.lines[0]) for item in items)


def _with_parts(item: _Item, depth: int = 1) -> list[_Item]:
    """Parts with limits of their own are answered separately, each under the words that they share."""
    stem, parts = _marked(item.lines[1:], are_parts=True)
    if depth > _DEEPEST or sum(read_limits(part.text).stated for part in parts) < 2:
        return [item]
    heading = _Item(item.number, [item.lines[0], *stem])
    found = []
    for order, (number, lines) in enumerate(parts, 1):
        within = f"{item.number}-{number or order}" if item.number and "-" not in number else number
        found += _with_parts(_Item(within, lines), depth + 1)
    if read_limits(heading.text).stated:
        return [heading, *found]
    return [_Item(part.number, heading.lines + part.lines) for part in found]


def _unmarked(lines: list[str]) -> list[str]:
    """With no numbers to go by, a question ends at a blank line, at its limit, or where it has asked something."""
    questions: list[list[str]] = []
    has_gaps = "" in lines
    by_limits = any(read_limits(line).stated for line in lines)
    # A web form that stars its required fields gives each field one line.
    is_form = not has_gaps and any(map(_REQUIRED.search, lines))
    ended = True
    for line in lines:
        if not line:
            ended = True
            continue
        if not questions or (ended and not _only_qualifies(line)):
            questions.append([])
            ended = False
        questions[-1].append(line)
        opens_with_remark = len(questions) == 1 and bool(_ASIDE.match(questions[0][0]))
        has_asked = not has_gaps and not by_limits and _asks(line)
        ended = ended or is_form or opens_with_remark or has_asked or read_limits(line).stated
    return ["\n".join(question) for question in questions]


def _is_notice(passage: str) -> bool:
    """A remark or a statement that stands among the questions."""
    is_statement = re.search(r"니다[.!]?$", passage) and not _asks(passage) and "궁금" not in passage
    return bool(_ASIDE.match(passage) or is_statement) and not read_limits(passage).stated


def _only_qualifies(line: str) -> bool:
    """A limit, a portal's counter or a remark on a line of its own."""
    is_heading = line.startswith("[") and not read_limits(line).stated
    return bool(_ASIDE.match(line)) or (not is_heading and not re.search(r"[^\W\d]{2}", without_limits(line)))


def _is_for_each(line: str) -> bool:
    if not (cue("for_each").search(line) and read_limits(line).stated):
        return False
    about_questions = re.search(r"문항|항목|질문|answer|question|response", line, re.IGNORECASE)
    return bool(about_questions) and _marker(line) in (None, _BULLET)


def _asks(text: str) -> bool:
    return bool(cue("request", r"{}\s*(?:[(\[]|$)").search(text[-300:]))
