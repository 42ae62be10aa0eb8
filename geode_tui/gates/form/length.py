"""The exported text fits the question's limits, by the question's own counting rule."""

from collections.abc import Iterator

from geode_tui.gates.parsed import ParsedDraft
from geode_tui.gates.rules import RULES
from geode_tui.model.finding import Finding, Span
from geode_tui.strings import t
from geode_tui.text.draft.counting import amount, count, rule_name
from geode_tui.text.draft.layout import body_paragraphs

_SLOGAN_LIMIT = 100
"""Up to this limit, one bracketed line can be the whole answer."""
_WELL_UNDER = 0.7
_WELL_UNDER_A_RANGE = 0.5


def check_length(draft: ParsedDraft) -> Iterator[Finding]:
    question = draft.case.question
    size, most, least = count(draft.exported, question.count, question.newline), question.max, question.min

    def finding(reason: str, **sizes: int) -> Finding:
        words = {name: amount(value, question.count) for name, value in sizes.items()}
        words |= {"rule": rule_name(question.count, question.newline), "percent": str(100 * size // (most or 1))}
        message, fix = t(f"structure.{reason}", **words), t(f"structure.{reason}_fix", **words)
        return RULES[reason].finding(Span(), message, fix)

    if _is_empty(draft):
        yield finding("empty")
    elif most and size > most:
        yield finding("too_long", size=size, limit=most, excess=size - most)
    elif least and size < least:
        yield finding("too_short", size=size, limit=least, lack=least - size)
    elif most and (with_crlf := count(draft.exported, question.count, 2)) > most:
        yield finding("crlf", size=with_crlf, limit=most, excess=with_crlf - most)
    elif most and most > _SLOGAN_LIMIT and size < most * (_WELL_UNDER_A_RANGE if least else _WELL_UNDER):
        yield finding("underfilled", limit=most)


def _is_empty(draft: ParsedDraft) -> bool:
    limit = draft.case.question.max
    if limit and limit <= _SLOGAN_LIMIT:
        return not any(character.isalnum() for character in draft.exported)
    return not body_paragraphs(draft.case.draft)
