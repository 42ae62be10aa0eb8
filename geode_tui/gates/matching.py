"""Which cards a sentence tells of, by the words that it shares with them. It only guesses, and no gate blocks on it."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from geode_tui.model.cards import Card, Story
from geode_tui.text import lexicon
from geode_tui.text.sentence.synonyms import stems_of
from geode_tui.text.tokens import Token, Tokeniser, has_hangul
from geode_tui.text.words import stems

NAME_OR_FIGURE = 2.0
"""What a shared name, figure or word of a title weighs, where any other word that only one card has weighs 1."""
_TELLS = 2.5
"""The weight at which a sentence tells of a card. A story's employer weighs that alone."""
_PLAIN = 0.25
"""For a word that any story may have, such as "project"."""
_RESTATES = 0.25
"""For a card of one line, the share of its words that serves as well."""
_CONTENT_TAGS = ("NNG", "NNP", "VV", "VA", "XR")
_CAPITALISED = re.compile(r"(?<!^)\b[A-Z][A-Za-z+#]+|[A-Za-z+#]+(?=[가-힣])")


class Matcher:
    """Analyses the sentences and the cards in one call, then compares their content words."""

    def __init__(self, sentences: Sequence[str], cards: Sequence[Card], tokenise: Tokeniser) -> None:
        passages = {card.id: [text for _, text in card.passages()] for card in cards}
        texts = list(dict.fromkeys([*sentences, *(text for card in passages.values() for text in card)]))
        korean = [text for text in texts if has_hangul(text)]
        tokens = dict(zip(korean, tokenise(korean), strict=True)) if korean else {}
        self._terms = {text: _terms(text, tokens.get(text, [])) for text in texts}
        self._names = {text: set(stems(" ".join(_CAPITALISED.findall(text)))) for text in sentences}
        self._cards = {name: {term for text in card for term in self._terms[text]} for name, card in passages.items()}
        # A job's line repeats its story's employer, and the skills repeat its tools: that makes neither less telling.
        self._holders = Counter((isinstance(card, Story), term) for card in cards for term in self._cards[card.id])

    def shared(self, sentence: str, card: Card) -> set[str]:
        return self._terms[sentence] & self._cards[card.id]

    def shares_name(self, sentence: str, card: Card) -> bool:
        return not self._names[sentence].isdisjoint(self.shared(sentence, card))

    def score(self, sentence: str, card: Card, beside: Iterable[Card] = ()) -> float:
        """The weight of the shared words that none of the cards `beside` has."""
        return math.fsum(self._weight(sentence, card, term) for term in self._unexplained(sentence, card, beside))

    def total(self, sentences: Sequence[str], card: Card) -> float:
        """For several sentences. A word that they repeat counts once."""
        weights = {term: self._weight(it, card, term) for it in sentences for term in self.shared(it, card)}
        return math.fsum(weights.values())

    def share(self, sentences: Sequence[str], card: Card) -> float:
        """How much of the sentences the card has, apart from the words that any story of work may have."""
        terms = {term for sentence in sentences for term in self._terms[sentence] if not _is_plain(term)}
        terms -= stems_of("filing.workaday")
        return len(terms & self._cards[card.id]) / max(len(terms), 1)

    def names_employer(self, sentence: str, card: Card) -> bool:
        return any(self._is_employer(sentence, card, term) for term in self.shared(sentence, card))

    def tells(self, sentence: str, card: Card, beside: Sequence[Card] = ()) -> bool:
        if self.score(sentence, card, beside) >= _TELLS:
            return True
        is_line = not isinstance(card, Story) and len(self._unexplained(sentence, card, beside)) > 1
        return is_line and len(self.shared(sentence, card)) >= _RESTATES * len(self._cards[card.id])

    def told(self, sentence: str, cards: Sequence[Card]) -> list[Card]:
        """The card that explains most of the sentence, then the best for what is left, until none explains enough."""
        found: list[Card] = []
        while telling := [card for card in cards if self.tells(sentence, card, found)]:
            found.append(max(telling, key=lambda card: self.score(sentence, card, found)))
        return found

    def followed(self, sentences: Sequence[str], stories: Sequence[Card]) -> list[list[Card]]:
        """Each sentence's share of its paragraph's stories. One that tells of none goes on with the one before it."""
        shares: list[list[Card]] = []
        for sentence in sentences:
            before = shares[-1] if shares else list(stories)
            told = self.told(sentence, stories)
            # A passing likeness to another story is no reason to leave the one that is being told.
            if told and all(story in before or self.tells(sentence, story, before) for story in told):
                shares.append(told)
            else:
                shares.append([it for it in stories if it in before or self.score(sentence, it, before)])
        return shares

    def _unexplained(self, sentence: str, card: Card, beside: Iterable[Card]) -> set[str]:
        return self.shared(sentence, card).difference(*(self._cards[other.id] for other in beside))

    def _weight(self, sentence: str, card: Card, term: str) -> float:
        """The more cards have a word, the less it tells."""
        holders = self._holders[isinstance(card, Story), term]
        if _is_plain(term):
            return _PLAIN / holders
        if self._is_employer(sentence, card, term):
            return _TELLS / math.sqrt(holders)
        in_title = isinstance(card, Story) and term in self._terms.get(card.title, ())
        return (NAME_OR_FIGURE if in_title or self._is_name(sentence, term) else 1) / math.sqrt(holders)

    def _is_name(self, sentence: str, term: str) -> bool:
        return term in self._names[sentence] or (term[0].isdigit() and len(term) > 1)

    def _is_employer(self, sentence: str, card: Card, term: str) -> bool:
        in_employer = isinstance(card, Story) and term in self._terms.get(card.employer, ())
        return in_employer and (self._is_name(sentence, term) or (len(term) > 2 and has_hangul(term)))


def _is_plain(term: str) -> bool:
    return term in stems_of("plain.words") or term in stems_of("plain.thinking")


def _terms(text: str, tokens: list[Token]) -> set[str]:
    korean = {token.form for token in tokens if token.tag.startswith(_CONTENT_TAGS)} - lexicon.words("korean.stop")
    others = stems(re.sub("[가-힣]+", " ", text))
    return {*korean, *others, *re.findall(r"\d+(?:\.\d+)?", text.replace(",", ""))}
