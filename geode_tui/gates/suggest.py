"""Finding the evidence for text that has no notes. It is only a guess: the gates still judge what it cites."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from geode_tui.gates.matching import Matcher
from geode_tui.gates.parsed import name_pattern
from geode_tui.gates.prose import ProseParagraph, ProseSentence, read_prose, wording
from geode_tui.model.cards import POSTING_ID, Background, Card, Story
from geode_tui.model.case import Case
from geode_tui.model.finding import Span
from geode_tui.text import lexicon
from geode_tui.text.draft.notes import note_for
from geode_tui.text.tokens import Tokeniser
from geode_tui.text.words import stems

_OUTLINE_FAVOUR = 1.5
_NAME_OR_FIGURE = 2.0
"""What a shared name or figure weighs, where a word that only one card has weighs 1."""
_TELLS = 2.5
"""The weight at which one sentence is enough to cite a card."""
_TOUCHES_ON = 3.5
"""The weight at which a whole paragraph is enough to cite its first story."""
_RESTATES = 0.25
"""For a card of one line, the share of its words that serves as well."""
_CAPITALISED = re.compile(r"(?<!^)\b[A-Z][A-Za-z+#]+|[A-Za-z+#]+(?=[가-힣])")


@dataclass(frozen=True, slots=True)
class Suggestion:
    span: Span
    """The paragraph's body text, which the note goes after."""
    names: tuple[str, ...]
    """Card IDs, or else `plan` or `opinion`, under which every fact in the paragraph is still checked."""


def suggest_notes(case: Case, tokenise: Tokeniser) -> list[Suggestion]:
    """One suggestion for each body paragraph that lacks a note."""
    blocks = [block for block in read_prose(case.draft) if not block.paragraph.names]
    if not blocks:
        return []
    search = _Search(case, [line.text for block in blocks for line in block.lines], tokenise)
    return [Suggestion(block.span, search.names_for(block)) for block in blocks]


def apply_suggestions(draft: str, suggestions: Sequence[Suggestion]) -> str:
    for suggestion in sorted(suggestions, key=lambda suggestion: suggestion.span, reverse=True):
        draft = f"{draft[: suggestion.span.end]} {note_for(suggestion.names)}{draft[suggestion.span.end :]}"
    return draft


def background_kinds(line: ProseSentence) -> list[str]:
    """The kinds of background that a sentence speaks of."""
    return [kind for kind in lexicon.entry("filing.background") if line.has(f"filing.background.{kind}")]


def employer_mention(line: ProseSentence, company: str) -> Span | None:
    """Where the sentence first names or addresses the employer."""
    first_word = company.split()[:1] if company.isascii() else []
    names = [name_pattern(name) for name in (company, *first_word) if len(name.strip()) > 1]
    found = (pattern.search(line.text) for pattern in (wording("filing.employer", line.text), *names))
    return min((Span(*match.span()) for match in found if match), default=None)


def _names(sentence: str) -> set[str]:
    return set(stems(" ".join(_CAPITALISED.findall(sentence))))


class _Search:
    def __init__(self, case: Case, sentences: list[str], tokenise: Tokeniser) -> None:
        self._company = case.company
        self._cards = [card for card in case.cards().values() if card.is_evidence]
        self._outlined = set(case.outline.evidence if case.outline else ())
        self._matcher = Matcher(sentences, self._cards, tokenise)
        self._weights = {sentence: self._weigh(sentence) for sentence in sentences}

    def names_for(self, block: ProseParagraph) -> tuple[str, ...]:
        told = [line for line in block.lines if line.tense != "future"]
        # Searched apart, so that a tool which the posting names never stands in for the writer's own use of it.
        own = [card for card in self._cards if isinstance(card, Story | Background)]
        others = [card for card in self._cards if not isinstance(card, Story | Background)]
        chosen = {card.id for card in (*self._covering(told, own), *self._background(block.lines))}
        chosen |= {card.id for card in others if any(self._states(line, card, own) for line in block.lines)}
        if chosen:
            return tuple(card.id for card in self._cards if card.id in chosen)
        tenses = {line.tense for line in block.lines}
        return ("plan",) if "future" in tenses and "past" not in tenses else ("opinion",)

    def _weigh(self, sentence: str) -> dict[str, float]:
        """Each word that the sentence shares with a card. The more cards have it, the less it tells."""
        holders = Counter(term for card in self._cards for term in self._matcher.shared(sentence, card))
        names = _names(sentence)
        return {
            term: (_NAME_OR_FIGURE if term in names or (term[0].isdigit() and len(term) > 1) else 1) / math.sqrt(count)
            for term, count in holders.items()
        }

    def _score(self, line: ProseSentence, card: Card, explained: frozenset[str] = frozenset()) -> float:
        weight = math.fsum(self._weights[line.text][it] for it in self._matcher.shared(line.text, card) - explained)
        return weight * (_OUTLINE_FAVOUR if card.id in self._outlined else 1)

    def _tells(self, line: ProseSentence, card: Card, explained: frozenset[str] = frozenset()) -> bool:
        if self._score(line, card, explained) >= _TELLS:
            return True
        is_line = not isinstance(card, Story) and len(self._matcher.shared(line.text, card) - explained) > 1
        return is_line and self._matcher.share_of_card(line.text, card) >= _RESTATES

    def _covering(self, lines: list[ProseSentence], cards: Sequence[Card]) -> Iterator[Card]:
        """The card that explains most of the paragraph, then the best for what is left, until none explains enough."""
        explained: dict[ProseSentence, frozenset[str]] = dict.fromkeys(lines, frozenset())

        def total(card: Card) -> float:
            return math.fsum(self._score(line, card, explained[line]) for line in lines)

        def tells(card: Card) -> bool:
            is_first = isinstance(card, Story) and not any(explained.values())
            return any(self._tells(it, card, explained[it]) for it in lines) or (
                is_first and total(card) >= _TOUCHES_ON
            )

        while telling := list(filter(tells, cards)):
            best = max(telling, key=total)
            explained = {it: explained[it] | self._matcher.shared(it.text, best) for it in lines}
            yield best

    def _background(self, lines: Sequence[ProseSentence]) -> Iterator[Card]:
        """A degree or years of work are seldom put in the resume's words, and one listed tool is enough."""
        kinds = {kind for line in lines for kind in background_kinds(line)}
        for card in self._cards:
            if isinstance(card, Background) and (
                card.kind in kinds or any(self._matcher.shared(it.text, card) & _names(it.text) for it in lines)
            ):
                yield card

    def _states(self, line: ProseSentence, card: Card, own: Sequence[Card]) -> bool:
        """Whether the sentence says what a value, or a card about the employer or the world, says."""
        if card.id == POSTING_ID and employer_mention(line, self._company):
            return True
        # A story from the employer's own field shares its words without saying anything about the employer.
        if line.tense == "past" and any(self._score(line, it) > self._score(line, card) for it in own):
            return False
        return self._tells(line, card)
