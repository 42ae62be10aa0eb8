"""One sentence, of a draft or of a card, read into typed facts. Offsets count from the start of the sentence."""

import re
import threading
import unicodedata
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from geode_tui.model.finding import Span
from geode_tui.text import lexicon
from geode_tui.text.sentence import claims, english_clauses, english_numerals, korean_clauses, korean_numerals
from geode_tui.text.sentence.clauses import Actor, Clause, Mood, Word
from geode_tui.text.sentence.dates import Date, find_dates
from geode_tui.text.sentence.measuring import interpret
from geode_tui.text.sentence.quantities import Quantity
from geode_tui.text.sentence.roles import Title, find_titles
from geode_tui.text.sentence.synonyms import Vocabulary
from geode_tui.text.sentence.technologies import Name, find_names, implied_by, key, version_after
from geode_tui.text.sentences import split_sentences, trimmed
from geode_tui.text.tokens import Token, Tokeniser
from geode_tui.text.words import irregular_pasts

_CACHED_SENTENCES = 500
# Rules compare the parts of a sentence with each other, so a run-on text is read in pieces of this size.
_PIECE = re.compile(r".{1,600}(?:\s|\Z)|.{1,600}", re.DOTALL)
_NO_FACT = re.compile(
    r"^\d\d?[.)](?= )|(?:https?://|www\.)[!-~]+|(?<![\w.+-])[\w.+-]{1,64}@[A-Za-z0-9.-]+|\b[EVCBP]\d{3}\b", re.ASCII
)

_cache: OrderedDict[tuple[str, Tokeniser], "Sentence"] = OrderedDict()
_lock = threading.Lock()


class Sentence:
    def __init__(self, text: str, tokens: Sequence[Token]) -> None:
        self.text = text
        self.tokens = tokens
        self.korean = _is_korean(text)
        self._found: dict[str, Span | None] = {}
        found = korean_clauses.read_clauses(text, tokens) if self.korean else english_clauses.read_clauses(text)
        self.dates: list[Date] = find_dates(text)
        self.names: list[Name] = [
            name for name in find_names(text, self.korean) if not any(name.span.overlaps(d.span) for d in self.dates)
        ]
        numerals = self._numerals(tokens)
        figures = [numeral.span for numeral in numerals] + [date.span for date in self.dates]
        self.clauses = [replace(clause, words=tuple(self._content(clause, figures))) for clause in found] or [
            Clause(Span(0, len(text)), (), Mood.PRESENT, Actor.THING, negated=False, acts=False, names_others=False)
        ]
        self.words: list[Word] = [word for clause in self.clauses for word in clause.words]
        self.quantities: list[Quantity] = interpret(text, numerals, self.words, self.korean)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.words, self.text)

    @cached_property
    def titles(self) -> list[Title]:
        return list(find_titles(self.text, self.clauses, self.korean))

    @cached_property
    def events(self) -> list[claims.Claim]:
        return list(claims.find_claims(self.text, claims.EVENTS, self.korean))

    @cached_property
    def boasts(self) -> list[claims.Claim]:
        return list(claims.find_claims(self.text, claims.BOASTS, self.korean))

    def is_past_form(self, span: Span) -> bool:
        """Whether a verb there is marked as past, as opposed to taken for past for want of any tense."""
        text = span.of(self.text)
        if self.korean:
            return bool(self.find("mood.past", span)) or any(
                unicodedata.normalize("NFD", char).endswith("ᆻ") for char in text if char not in "있겠"
            )
        words = re.findall("[a-z]+", text.lower())
        return any(
            word.endswith("ed") or word in ("was", "were", "had", "did") or word in irregular_pasts() for word in words
        )

    def around(self, clause: Clause) -> list[Clause]:
        """The clause with the one before and the one after, where there are any."""
        index = self.clauses.index(clause)
        return self.clauses[max(0, index - 1) : index + 2]

    def clause_at(self, span: Span) -> Clause:
        return next((clause for clause in self.clauses if span.start < clause.span.end), self.clauses[-1])

    def find(self, cue: str, within: Span | None = None) -> Span | None:
        """The first match for one of the lexicon's lists of patterns."""
        if within:
            return self._search(cue, within)
        if cue not in self._found:
            self._found[cue] = self._search(cue, Span(0, len(self.text)))
        return self._found[cue]

    def _search(self, cue: str, within: Span) -> Span | None:
        found = lexicon.cue(cue, self.korean).search(self.text, *within)
        return Span(*found.span()) if found else None

    def _content(self, clause: Clause, figures: Sequence[Span]) -> Iterator[Word]:
        """Its words, without the parts of a figure, and with each technology as one word in one spelling."""
        for found in clause.words:
            name = next((name for name in self.names if name.is_known and name.span.overlaps(found.span)), None)
            if name and found.span.start <= name.span.start:
                known = [key(it) for it in (name.name, *implied_by(name.name))]
                yield Word(known[0], name.span, "noun", found.meanings.union(known), plain=False)
            elif not name and (found.kind == "verb" or not any(found.span.overlaps(span) for span in figures)):
                yield found

    def _numerals(self, tokens: Sequence[Token]) -> list[Quantity]:
        text = self.text
        for start, end in [date.span for date in self.dates] + [
            version_after(text, name) for name in self.names if name.is_known
        ]:
            text = text[:start] + "¤" * (end - start) + text[end:]
        return list(
            korean_numerals.find_quantities(text, tokens) if self.korean else english_numerals.find_quantities(text)
        )


def sentence_spans(text: str) -> list[Span]:
    return [
        trimmed(text, *piece.span())
        for span in split_sentences(text)
        for piece in _PIECE.finditer(text, *span)
        if not piece[0].isspace()
    ]


def read(texts: Sequence[str], tokenise: Tokeniser) -> list[Sentence]:
    """Each text as one sentence. Recent ones are remembered, so an edit costs only the sentences that it touched."""
    with _lock:
        known = {text: _cache[text, tokenise] for text in texts if (text, tokenise) in _cache}
    plain = {text: _normalised(text) for text in texts if text not in known}
    korean = [text for text in plain.values() if _is_korean(text)]
    tokens = dict(zip(korean, tokenise(korean), strict=True)) if korean else {}
    known |= {text: Sentence(normal, tokens.get(normal, ())) for text, normal in plain.items()}
    with _lock:
        for text, sentence in known.items():
            _cache[text, tokenise] = sentence
            _cache.move_to_end((text, tokenise))
        while len(_cache) > _CACHED_SENTENCES:
            _cache.popitem(last=False)
    return [known[text] for text in texts]


def _normalised(text: str) -> str:
    """The same length, with wide digits and odd spaces made ordinary, and list numbers, addresses and IDs blanked."""
    if not unicodedata.is_normalized("NFKC", text):
        text = "".join(_ordinary(char) for char in text)
    return _NO_FACT.sub(lambda found: "¤" * len(found[0]), re.sub(r"\s", " ", text))


def _ordinary(char: str) -> str:
    plain = unicodedata.normalize("NFKC", char)
    return plain if len(plain) == 1 and not "①" <= char <= "⑨" else char


def _is_korean(text: str) -> bool:
    """An English sentence may hold a Korean name, and a Korean one many English terms."""
    hangul = len(re.findall("[가-힣]", text))
    return hangul > 0 and (hangul * 8 > len(text) or not re.search(r"\b(?:I|the|a|an|and|to|of|at|in|is|was)\b", text))
