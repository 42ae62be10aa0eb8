"""Putting other words into a sentence, so that a Korean particle or an English article still fits."""

import re

from geode_tui.model.finding import Span
from geode_tui.strings import with_particle

_PARTICLE = re.compile(r"(?:(으로|로)(?=[서써부는도의만]|\b)|(과|와)(?=[는의도]|\b)|(을|를|은|는|이|가)\b)")
# The copula's 이 drops after a vowel: 한빛랩이라는, 고객사라는.
_COPULA = re.compile(r"(?:이(?=라|나\b|랑\b|며\b|었)|(?=라[는고서면]|나\b|랑\b|며\b|였))([었였])?")
_ARTICLE = re.compile(r"(?:an?|the) ", re.IGNORECASE)
_ARTICLE_BEFORE = re.compile(r"\b(?:an?|the) $", re.IGNORECASE)


def substitution(text: str, span: Span, wording: str) -> tuple[Span, str]:
    """The edit that puts `wording` at `span`, widened to keep a Korean particle or an English article right."""
    if _PARTICLE.match(text, span.end) or _COPULA.match(text, span.end):
        return with_ending(text, span, wording)
    if _ARTICLE.match(wording) and (article := _ARTICLE_BEFORE.search(text, max(0, span.start - 4), span.start)):
        span = Span(article.start(), span.end)
    before = text[max(0, span.start - 8) : span.start].rstrip(" ")
    if not before or before[-1] in ".!?\n":
        wording = wording[:1].upper() + wording[1:]
    return span, wording


def with_ending(text: str, span: Span, wording: str) -> tuple[Span, str]:
    """The same edit, which changes nothing but the Korean particle after `span`."""
    if particle := _PARTICLE.match(text, span.end):
        return Span(span.start, particle.end()), with_particle(wording, particle[0])
    if copula := _COPULA.match(text, span.end):
        after_consonant, after_vowel = ("이었", "였") if copula[1] else ("이", "")
        ends_in_consonant = with_particle(wording, "이").endswith("이")
        return Span(span.start, copula.end()), wording + (after_consonant if ends_in_consonant else after_vowel)
    return span, wording
