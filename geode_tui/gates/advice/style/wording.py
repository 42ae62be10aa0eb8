"""Clichés, abstract words that stand in for events, and what the user never wants to say."""

from collections import defaultdict
from collections.abc import Iterator

from geode_tui.gates.prose import lines_of, matches, wording
from geode_tui.gates.rules import RULES
from geode_tui.model.case import Case
from geode_tui.model.finding import Finding, Span
from geode_tui.strings import t
from geode_tui.text.draft.notes import mask_notes
from geode_tui.text.privacy.private_terms import find_terms
from geode_tui.text.tokens import has_hangul

_MOST_CLICHES = 6
_ABSTRACT_REPEATS = 3
_OPENER_REPEATS = 4


def word_warnings(case: Case) -> Iterator[Finding]:
    text = mask_notes(case.draft)
    banned = find_terms(text, case.voice.banned_expressions)
    for mention in banned:
        message = t("advice.banned", phrase=mention.term)
        yield RULES["banned"].finding(mention.span, message, t("advice.banned_fix"))
    fresh = [span for span in cliches(case) if not any(span.overlaps(mention.span) for mention in banned)]
    for span in fresh[:_MOST_CLICHES]:
        yield RULES["cliche"].finding(span, t("advice.cliche", phrase=span.of(text)), t("advice.cliche_fix"))
    yield from _abstract_words(case, text)


def cliches(case: Case) -> list[Span]:
    """Stock phrases, other than those that the question itself uses."""
    text = mask_notes(case.draft)
    found = sorted(matches("style.cliches", text), key=lambda match: match.start())
    fresh = (match for match in found if match[0].lower() not in case.question.text.lower())
    return [_whole_words(text, Span(*match.span())) for match in fresh]


def _whole_words(text: str, span: Span) -> Span:
    """A Korean pattern stops at the stem: 인재가 되 stands for 인재가 되겠습니다."""
    start, end = span
    while has_hangul(text[start - 1 : start]):
        start -= 1
    while has_hangul(text[end : end + 1]):
        end += 1
    return Span(start, end)


def _abstract_words(case: Case, text: str) -> Iterator[Finding]:
    uses = defaultdict(list)
    for match in matches("style.abstract", text):
        uses[match[0].lower()[:6]].append(Span(*match.span()))
    for word, spans in uses.items():
        if len(spans) >= _ABSTRACT_REPEATS * (2 if word in case.question.text.lower() else 1):
            message = t("advice.abstract", word=spans[-1].of(text), count=len(spans))
            yield RULES["abstract_word"].finding(spans[-1], message, t("advice.abstract_fix"))


def repeated_openers(case: Case) -> Iterator[Finding]:
    lines = lines_of(case.draft)
    spans = [
        Span(line.span.start, line.span.start + opener.end())
        for line in lines
        if (opener := wording("style.openers", line.text).match(line.text))
    ]
    if len(spans) >= max(_OPENER_REPEATS, len(lines) * 0.4):
        yield RULES["same_opener"].finding(spans[-1], t("advice.openers", count=len(spans)), t("advice.openers_fix"))
