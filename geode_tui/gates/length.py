"""The exported text fits the question's limits, by the question's own counting rule."""

from collections.abc import Iterator

from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.finding import Finding, Gate, Span
from geode_tui.model.question import Prompt
from geode_tui.strings import t
from geode_tui.text.counting import count
from geode_tui.text.layout import body_paragraphs

_SLOGAN_LIMIT = 100
"""Up to this limit, one bracketed line can be the whole answer."""
_WELL_UNDER = 0.7
_WELL_UNDER_A_RANGE = 0.5


def check_length(draft: ParsedDraft) -> Iterator[Finding]:
    question = draft.case.question
    size, rule = count(draft.exported, question.count, question.newline), rule_name(question)
    well_under = _WELL_UNDER_A_RANGE if question.min else _WELL_UNDER
    if _is_empty(draft):
        yield Finding(Gate.LENGTH, "block", Span(), t("structure.empty"), t("structure.empty_fix"))
    elif question.max and size > question.max:
        message = t("structure.too_long", size=size, limit=question.max, rule=rule)
        yield Finding(Gate.LENGTH, "block", Span(), message, t("structure.too_long_fix", excess=size - question.max))
    elif question.min and size < question.min:
        message = t("structure.too_short", size=size, limit=question.min, rule=rule)
        yield Finding(Gate.LENGTH, "block", Span(), message, t("structure.too_short_fix", lack=question.min - size))
    elif question.max and (with_crlf := count(draft.exported, question.count, 2)) > question.max:
        message = t("structure.crlf", size=with_crlf, limit=question.max)
        yield Finding(Gate.LENGTH, "warn", Span(), message, t("structure.crlf_fix", excess=with_crlf - question.max))
    elif question.max and question.max > _SLOGAN_LIMIT and size < question.max * well_under:
        message = t("structure.underfilled", percent=100 * size // question.max, limit=question.max, rule=rule)
        yield Finding(Gate.LENGTH, "warn", Span(), message, t("structure.underfilled_fix"))


def rule_name(question: Prompt) -> str:
    """The counting rule in words, with the weight of a line break where that matters."""
    name = t(f"structure.rule.{question.count}")
    if question.count in ("words", "chars_no_spaces"):
        return name
    return t("structure.rule.with_newline", rule=name, weight=question.newline)


def _is_empty(draft: ParsedDraft) -> bool:
    limit = draft.case.question.max
    if limit and limit <= _SLOGAN_LIMIT:
        return not any(character.isalnum() for character in draft.exported)
    return not body_paragraphs(draft.case.draft)
