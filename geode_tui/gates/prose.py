"""The body of a draft as plain sentences, for the checks that weigh wording rather than facts."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from geode_tui.model.finding import Span
from geode_tui.text import lexicon
from geode_tui.text.draft.layout import body_paragraphs, body_text
from geode_tui.text.draft.notes import Paragraph
from geode_tui.text.sentences import split_sentences
from geode_tui.text.tokens import has_hangul
from geode_tui.text.words import irregular_pasts, stems

Tense = Literal["past", "present", "future"]

# Every Korean past tense has a syllable that ends in ㅆ.
_PAST_SYLLABLES = "".join(chr(code) for code in range(0xAC00 + 20, 0xD7A4, 28) if chr(code) not in "있겠")
_KOREAN_PAST = re.compile(f"[{_PAST_SYLLABLES}](?:습니다|다|어요|죠|지요|음|기 때문입니다)\\W*$")
_ENGLISH_PAST = re.compile(
    r"\b(?:was|were|had|did|could|(?<!\bis )(?<!\bare )(?<!\bbe )(?<!\bam )(?!hundred)[a-z]+[a-df-z]ed)\b"
)


@dataclass(frozen=True)
class ProseSentence:
    """One sentence."""

    span: Span
    text: str

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(stems(self.text))

    @cached_property
    def tense(self) -> Tense:
        if _KOREAN_PAST.search(self.text):
            return "past"
        if self.has("cues.future"):
            return "future"
        if has_hangul(self.text):
            return "present"
        is_past = _ENGLISH_PAST.search(self.text) or not irregular_pasts().keys().isdisjoint(self.text.split())
        return "past" if is_past else "present"

    def has(self, key: str) -> bool:
        return wording(key, self.text).search(self.text) is not None

    def echoes(self, passage: str, share: float = 0.5) -> bool:
        """Whether the sentence repeats that share of a card passage's content words, and at least two."""
        theirs = stem_set(passage)
        return len(self.stems & theirs) >= max(min(2, len(theirs)), share * len(theirs), 1)


@dataclass(frozen=True, slots=True)
class ProseParagraph:
    """One body paragraph."""

    paragraph: Paragraph
    span: Span
    lines: tuple[ProseSentence, ...]


@lru_cache(maxsize=16)
def read_prose(draft: str) -> tuple[ProseParagraph, ...]:
    text = body_text(draft)
    blocks = []
    for paragraph, body in body_paragraphs(draft):
        spans = [Span(body.start + start, body.start + end) for start, end in split_sentences(body.of(text))]
        lines = tuple(ProseSentence(span, unicodedata.normalize("NFC", span.of(text))) for span in spans)
        blocks.append(ProseParagraph(paragraph, body, lines))
    return tuple(blocks)


def lines_of(draft: str) -> list[ProseSentence]:
    return [line for block in read_prose(draft) for line in block.lines]


def wording(key: str, text: str) -> re.Pattern[str]:
    """The half of a word list that is in the language of `text`."""
    return lexicon.cue(key, has_hangul(text))


def matches(key: str, text: str) -> list[re.Match[str]]:
    """Every match of a word list, in both languages."""
    return [match for korean in (True, False) for match in lexicon.cue(key, korean).finditer(text)]


@lru_cache(maxsize=1024)
def stem_set(text: str) -> frozenset[str]:
    return frozenset(stems(text))
