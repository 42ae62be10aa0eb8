"""Cards read into facts, and the evidence that one paragraph stands on."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import get_args

from geode_tui.model.cards import Background, BackgroundKind, Card, Fact, Owner, PublicFact, Story
from geode_tui.model.finding import Source, Span
from geode_tui.text.sentence import claims, technologies
from geode_tui.text.sentence.clauses import Actor, Clause, Word
from geode_tui.text.sentence.reading import Sentence, read, sentence_spans
from geode_tui.text.sentence.synonyms import Vocabulary
from geode_tui.text.sentence.transliteration import SHORTEST, of_hangul, of_latin
from geode_tui.text.sentence.work_division import shares
from geode_tui.text.tokens import Tokeniser
from geode_tui.text.words import stems

BACKGROUND_FIELDS = get_args(BackgroundKind)
"""The one passage of a background card is named by its kind."""
_SETTING = ("title", "employer", "period", "situation", "signal", "constraints")
_OWN = ("statements", "technologies", "my_role", *BACKGROUND_FIELDS)
_MOST_UNCITED = 8
_SHORT_DENIAL = 3
"""In a denial of more words than this, the event may not be what is denied."""


class Attribution(Enum):
    """What a clause on a card is to the writer."""

    OWN = auto()
    SETTING = auto()
    SHARED = auto()
    OTHERS = auto()
    REJECTED = auto()
    OUTSIDE = auto()
    """Said of the employer or the world."""


@dataclass(frozen=True, eq=False)
class Passage:
    """One sentence of a card."""

    source: Source
    sentence: Sentence
    owner: Owner | None
    """For a result."""
    is_personal: bool
    """Not from a company fact, the posting or a public fact, which say nothing of the writer."""

    @property
    def field(self) -> str:
        return self.source.field

    def attribution(self, clause: Clause) -> Attribution:
        if not self.is_personal:
            return Attribution.OUTSIDE
        if self.field in _OWN:
            return Attribution.OWN
        if self.field == "alternatives":
            return Attribution.REJECTED
        if self.field in _SETTING:
            return Attribution.SETTING
        if clause.actor is Actor.WRITER:
            return Attribution.OWN
        if self.field == "team_scope" or clause.actor is Actor.OTHER:
            return Attribution.OTHERS
        is_teams = self.field == "contribution" and clause.actor is Actor.TEAM
        return Attribution.SHARED if self.owner in ("team", "shared") or is_teams else Attribution.OWN

    def clause_at(self, span: Span) -> Clause:
        return next((clause for clause in self.clauses if span.start < clause.span.end), self.clauses[-1])

    @cached_property
    def clauses(self) -> list[Clause]:
        return shares(self.sentence) if self.field in ("team_scope", "contribution") else self.sentence.clauses

    @cached_property
    def technologies(self) -> list[technologies.Name]:
        return technologies.find_names(self.sentence.text, self.sentence.korean, any_case=True)


class Evidence:
    """Some passages, with what they say indexed for look-up."""

    def __init__(self, passages: Iterable[Passage]) -> None:
        self.passages = list(passages)

    def __contains__(self, word: Word) -> bool:
        if word in self.vocabulary:
            return True
        # The analyser may cut a Korean word differently on the card, or the card may have it in Latin letters.
        is_korean = len(word.stem) > 1 and not word.stem.isascii()
        return is_korean and (
            word.stem in self.letters or (len(word.stem) > 2 and of_hangul(word.stem) in self._sounds)
        )

    @cached_property
    def personal(self) -> "Evidence":
        return Evidence(passage for passage in self.passages if passage.is_personal)

    @cached_property
    def _sounds(self) -> set[str]:
        words = (word for it in self.passages for word in re.findall("[A-Z]{2,}s?|[A-Z]?[a-z]+", it.sentence.text))
        return {sound for word in words if len(sound := of_latin(word)) >= SHORTEST}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(word for passage in self.passages for word in passage.sentence.words)

    @cached_property
    def anywhere(self) -> Vocabulary:
        """Holds a word if any one passage's vocabulary does, so that the other words need not be tried on each."""
        sentences = [passage.sentence for passage in self.passages]
        return Vocabulary((word for it in sentences for word in it.words), "\n".join(it.text for it in sentences))

    @cached_property
    def letters(self) -> str:
        return "\n".join(technologies.key(passage.sentence.text) for passage in self.passages)

    @cached_property
    def languages(self) -> set[bool]:
        """`Sentence.korean`, for each language that it has whole sentences in."""
        return {passage.sentence.korean for passage in self.passages if len(passage.sentence.words) > 2}

    @cached_property
    def clauses(self) -> dict[Attribution, list[tuple[Passage, Clause, Vocabulary]]]:
        found: dict[Attribution, list[tuple[Passage, Clause, Vocabulary]]] = {kind: [] for kind in Attribution}
        for passage in self.passages:
            for clause in passage.clauses:
                vocabulary = Vocabulary(clause.words, clause.span.of(passage.sentence.text))
                found[passage.attribution(clause)].append((passage, clause, vocabulary))
        return found

    @cached_property
    def own(self) -> Vocabulary:
        """The words for what the writer did."""
        deeds = (clause for passage, clause, _ in self.clauses[Attribution.OWN] if passage.field != "changed_habit")
        return Vocabulary(word for clause in deeds for word in clause.words)

    def in_fields(self, *fields: str) -> Iterator[Passage]:
        return (passage for passage in self.passages if passage.field in fields)

    def showing(self, kind: str) -> Passage | None:
        """A passage that tells of that kind of event, other than to deny or reject it."""
        return next((passage for passage in self.passages if _shows(passage, kind)), None)

    def nearest(self, words: Sequence[Word]) -> Source | None:
        """The passage that has most in common with `words`. Of equals, what was done comes before the setting."""
        concrete = [word for word in words if not word.plain] or words
        if not (concrete := [word for word in concrete if word in self.anywhere]):
            return None
        scores = [len(passage.sentence.vocabulary.shared(concrete)) for passage in self.passages]
        most = max(scores)
        tied = (passage for passage, score in zip(self.passages, scores, strict=True) if score == most > 0)
        best = max(
            tied, key=lambda it: (len(it.sentence.vocabulary.shared(words)), it.field not in _SETTING), default=None
        )
        return best.source if best else None


def _shows(passage: Passage, kind: str) -> bool:
    sentence = passage.sentence
    clauses = map(sentence.clause_at, claims.signs_of(kind, sentence.text, sentence.korean))
    is_told = any(not clause.negated or len(clause.words) > _SHORT_DENIAL for clause in clauses)
    return kind == f"claims.{passage.field}" or (is_told and passage.field != "alternatives")


_Text = tuple[str, str, Owner | None]


def most_alike(cards: Sequence[Card], text: str) -> list[Card]:
    """The few cards that a text could have been taken from. Reading a whole vault for each check would be too slow."""
    if len(cards) <= _MOST_UNCITED:
        return list(cards)
    ours = set(stems(text))

    def likeness(card: Card) -> int:
        texts = [passage for _, passage in card.passages()] + (card.interpretations if isinstance(card, Story) else [])
        return len(ours.intersection(_stems_of(" ".join(texts)).split()))

    return sorted(cards, key=likeness, reverse=True)[:_MOST_UNCITED]


@lru_cache(maxsize=1024)
def _stems_of(text: str) -> str:
    return " ".join(set(stems(text)))  # one string takes a fraction of a set's memory


def read_cards(cards: Sequence[Card], tokenise: Tokeniser) -> dict[str, Evidence]:
    return {
        card.id: _read(card.id, tuple(_texts(card)), not isinstance(card, Fact | PublicFact), tokenise)
        for card in cards
    }


def read_texts(card_id: str, field: str, texts: Sequence[str], tokenise: Tokeniser) -> Evidence:
    """Text that is no evidence, such as an interpretation or the question, read in the same way."""
    return _read(card_id, tuple((field, text, None) for text in texts), True, tokenise)


@lru_cache(maxsize=32)
def joined(parts: tuple[Evidence, ...]) -> Evidence:
    return parts[0] if len(parts) == 1 else Evidence(passage for part in parts for passage in part.passages)


def _texts(card: Card) -> Iterator[_Text]:
    yield from ((field, text, None) for field, text in card.passages() if field != "results")
    if isinstance(card, Story):
        yield from (("results", result.text, result.owner) for result in card.results)
    elif isinstance(card, Background):
        yield "period", card.period, None


@lru_cache(maxsize=48)
def _read(card_id: str, texts: tuple[_Text, ...], is_personal: bool, tokenise: Tokeniser) -> Evidence:
    pieces = [(field, text, owner, span) for field, text, owner in texts for span in sentence_spans(text)]
    sentences = read([span.of(text) for _, text, _, span in pieces], tokenise)
    return Evidence(
        Passage(Source(card_id, field, text), sentence, owner, is_personal)
        for (field, text, owner, _), sentence in zip(pieces, sentences, strict=True)
    )
