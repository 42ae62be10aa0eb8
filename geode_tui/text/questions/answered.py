"""Splitting a finished application, as people keep it in one file, into its questions and their answers."""

import re
from typing import NamedTuple

from geode_tui.model.finding import Span
from geode_tui.text import lexicon
from geode_tui.text.questions.limits import read_limits, without_limits
from geode_tui.text.tokens import has_hangul

_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_MARKS = re.compile(
    r"^[#*■□▶●◆\s]*(?:[\[(<]?(?P<number>(?:Q|문항|질문) ?\d{0,2}|\d\d?(?:-\d)?)[\])>.:]+|[①-⑩])?\s*", re.I
)
_LONGEST_QUESTION = 400
_LONGEST_TOPIC = 6
"""In words, for a heading that only names what is asked."""


class Answered(NamedTuple):
    question: str
    answer: str


def question_lines(text: str) -> list[Span]:
    lines = [Span(*line.span()) for line in _LINE.finditer(text)]
    return [span for span in lines[:-1] if _is_question(span.of(text))]


def split_answered(text: str) -> list[Answered]:
    """Text above the first question is an answer to none. A question of several lines stays whole."""
    found: list[Answered] = []
    start, question = 0, ""
    for span in [*question_lines(text), Span(len(text), len(text))]:
        if answer := text[start : span.start].strip():
            found.append(Answered(question, answer))
            question = ""
        start, question = span.end, f"{question}\n{_unmarked(span.of(text))}".strip()
    if question and found:  # It has no answer yet, and must not vanish.
        found.append(Answered(question, ""))
    return found


def _unmarked(line: str) -> str:
    bare = _MARKS.sub("", line).rstrip("*: ")
    return bare[1:-1] if re.fullmatch(r"[\[<【][^\]>】]*[\]>】]", bare) else bare


def _is_question(line: str) -> bool:
    """An essay has rhetorical questions and subheadings of its own, so the wording or a limit must show it."""
    if len(line) > _LONGEST_QUESTION:
        return False
    asked, korean = _unmarked(line), has_hangul(line)
    words = without_limits(asked).strip(" .:")
    is_numbered = bool((marks := _MARKS.match(line)) and marks["number"])
    is_topic = len(words.split()) <= _LONGEST_TOPIC and lexicon.cue("filing.topic_asked", korean).fullmatch(words)
    is_limited = read_limits(asked).stated and asked.endswith((")", "]"))
    is_request = lexicon.cue("filing.request", korean).search(words)
    return bool(is_topic or is_limited or is_request or (is_numbered and asked.endswith("?")))
