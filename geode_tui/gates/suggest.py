"""Finding the evidence for text that has no notes. It is only a guess: the gates still judge what it cites."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from geode_tui.gates.matching import NAME_OR_FIGURE, Matcher
from geode_tui.gates.parsed import name_pattern
from geode_tui.gates.prose import ProseParagraph, ProseSentence, read_prose, wording
from geode_tui.model.cards import POSTING_ID, Background, Card, Story
from geode_tui.model.case import Case
from geode_tui.model.finding import Span
from geode_tui.text import lexicon
from geode_tui.text.draft.notes import note_for
from geode_tui.text.tokens import Tokeniser

_TOUCHES_ON = 4.5
"""The weight at which a whole paragraph is enough to cite its first story."""
_GOES_ON = 1.0
"""The same, for one sentence that goes on with the story before it."""
_OF_PARAGRAPH = 0.2
_OF_SENTENCE = 0.5
"""The share of a paragraph's words, or of one sentence's, that its story has. Any story in its field has a few."""
_OF_SEQUEL = 0.1
"""The same, for a paragraph that goes on with its neighbour's story."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    span: Span
    """The paragraph's body text, which the note goes after."""
    names: tuple[str, ...]
    """Card IDs, or else `plan` or `opinion`, under which every fact in the paragraph is still checked."""


def suggest_notes(case: Case, tokenise: Tokeniser) -> list[Suggestion]:
    """One suggestion for each body paragraph that lacks a note."""
    blocks = read_prose(case.draft)
    if all(block.paragraph.names for block in blocks):
        return []
    search = _Search(case, blocks, tokenise)
    return [Suggestion(it.span, search.names_for(index)) for index, it in enumerate(blocks) if not it.paragraph.names]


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


class _Search:
    def __init__(self, case: Case, blocks: Sequence[ProseParagraph], tokenise: Tokeniser) -> None:
        self._company = case.company
        self._cards = [card for card in case.cards().values() if card.is_evidence]
        # Of two cards that match alike, the outline's is taken.
        outlined = case.outline.evidence if case.outline else []
        self._stories = sorted(
            (it for it in self._cards if isinstance(it, Story)), key=lambda it: it.id not in outlined
        )
        self._matcher = Matcher([line.text for block in blocks for line in block.lines], self._cards, tokenise)
        self._blocks = blocks
        self._told = [self._stories_of(block) for block in blocks]

    def names_for(self, index: int) -> tuple[str, ...]:
        lines = self._blocks[index].lines
        # Searched apart, so that a tool which the posting names never stands in for the writer's own use of it.
        others = [card for card in self._cards if not isinstance(card, Story | Background)]
        stated = [card for card in others if any(self._states(line, card) for line in lines)]
        is_remark = stated and all(line.tense != "past" for line in lines)
        stories = self._told[index] or ([] if is_remark else self._continued(index))
        chosen = {card.id for card in (*stories, *self._background(lines), *stated)}
        if chosen:
            return tuple(card.id for card in self._cards if card.id in chosen)
        tenses = {line.tense for line in lines}
        return ("plan",) if "future" in tenses and "past" not in tenses else ("opinion",)

    def _stories_of(self, block: ProseParagraph) -> list[Card]:
        """What the paragraph as a whole is about, then each story that one of its sentences adds to that."""
        if block.paragraph.names:
            return [story for story in self._stories if story.id in block.paragraph.cited]
        matcher, sentences = self._matcher, _accounts(block)
        stories = [story for story in self._stories if self._may_be_about(sentences, story)]
        told = [(sentence, story) for sentence in sentences for story in matcher.told(sentence, stories)]
        touched = [story for story in stories if self._total(block, story) >= _TOUCHES_ON]
        candidates = [story for _, story in told] or touched
        found = [max(candidates, key=lambda story: self._total(block, story))] if candidates else []
        for sentence, story in told:
            if matcher.score(sentence, story, found) >= NAME_OR_FIGURE:
                found.append(story)
        return found

    def _may_be_about(self, sentences: Sequence[str], story: Card) -> bool:
        matcher = self._matcher
        return matcher.share(sentences, story) >= _OF_PARAGRAPH or any(
            matcher.names_employer(it, story)
            or (matcher.share([it], story) >= _OF_SENTENCE and matcher.tells(it, story))
            for it in sentences
        )

    def _continued(self, index: int) -> list[Card]:
        """A story often runs on over several paragraphs, and fewer of its words then show it."""
        before, after = (next(filter(None, side), []) for side in (self._told[:index][::-1], self._told[index + 1 :]))
        block = self._blocks[index]
        # A wrong story costs more than none, since a true sentence would be filed on it.
        needed = _GOES_ON * (len(block.lines) + 1) / 2
        likely = [it for it in (*before, *after) if self._total(block, it) >= needed * (1 if it in before else 2)]
        likely = [it for it in likely if self._matcher.share(_accounts(block), it) >= _OF_SEQUEL]
        return sorted(likely, key=lambda story: self._total(block, story))[-1:]

    def _total(self, block: ProseParagraph, story: Card) -> float:
        return self._matcher.total(_accounts(block), story)

    def _background(self, lines: Sequence[ProseSentence]) -> Iterator[Card]:
        """A degree or years of work are seldom put in the resume's words, and one listed tool is enough."""
        kinds, matcher = {kind for line in lines for kind in background_kinds(line)}, self._matcher
        for card in self._cards:
            if isinstance(card, Background) and (
                card.kind in kinds
                or any(matcher.shares_name(it.text, card) or matcher.tells(it.text, card) for it in lines)
            ):
                yield card

    def _states(self, line: ProseSentence, card: Card) -> bool:
        """Whether the sentence says what a value, or a card about the employer or the world, says."""
        if card.id == POSTING_ID and employer_mention(line, self._company):
            return True
        # A story from the employer's own field shares its words without saying anything about the employer.
        score = self._matcher.score(line.text, card)
        if line.tense == "past" and any(self._matcher.score(line.text, it) > score for it in self._stories):
            return False
        return self._matcher.tells(line.text, card)


def _accounts(block: ProseParagraph) -> list[str]:
    """The sentences that may tell of something done. One that ends in a plan may begin with that."""
    return [line.text for line in block.lines if line.tense != "future" or line.has("filing.recalled")]
