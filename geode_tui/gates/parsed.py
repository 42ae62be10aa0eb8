"""A case, read once for all the gates."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import islice

from geode_tui.gates.facts.draft_sentence import DraftSentence
from geode_tui.gates.facts.evidence import BACKGROUND_FIELDS, Evidence, joined, most_alike, read_cards, read_texts
from geode_tui.gates.matching import Matcher
from geode_tui.model.application import company_key, name_key
from geode_tui.model.cards import POSTING_ID, Card
from geode_tui.model.case import Case
from geode_tui.model.finding import Source, Span
from geode_tui.text.draft import layout, notes
from geode_tui.text.sentence import reading
from geode_tui.text.tokens import Tokeniser, has_hangul

_FILED_AS_TRUE = ("statements", *BACKGROUND_FIELDS)


class ParsedDraft:
    def __init__(self, case: Case, tokenise: Tokeniser) -> None:
        self.case = case
        self.tokenise = tokenise
        self.text = notes.mask_notes(case.draft)
        """The draft with its notes blanked out: offsets are the draft's own."""
        self.paragraphs = notes.paragraphs(case.draft)
        self.cards = case.cards()

    @cached_property
    def other_companies(self) -> list[str]:
        """Those whose letters stand in the draft at all: a tracker may hold hundreds."""
        letters = name_key(self.text)
        return [
            name for name in dict.fromkeys(self.case.other_companies) if name.strip() and company_key(name) in letters
        ]

    @cached_property
    def exported(self) -> str:
        return notes.strip_notes(self.case.draft)

    @cached_property
    def story_ids(self) -> set[str]:
        return {story.id for story in self.case.stories}

    @cached_property
    def fact_ids(self) -> set[str]:
        return {fact.id for fact in self.case.facts}

    @cached_property
    def read(self) -> dict[str, Evidence]:
        """The cards that matter to this draft, read into facts: the cited, the outlined, and the few most like it."""
        named = {*self._outlined, *(name for paragraph in self.paragraphs for name in paragraph.cited)}
        others = [card for card in self.cards.values() if card.id not in named]
        if not has_hangul(self.text):  # An English draft must not wait for the Korean analyser.
            others = [card for card in others if not any(has_hangul(text) for _, text in card.passages())]
        alike = {card.id for card in most_alike(others, self.text)}
        return read_cards([card for card in self.cards.values() if card.id in named | alike], self.tokenise)

    @cached_property
    def interpretations(self) -> Evidence:
        stories = [story for story in self.case.stories if story.interpretations and story.id in self.read]
        readings = [read_texts(it.id, "interpretations", it.interpretations, self.tokenise) for it in stories]
        return joined((*readings, *self._read_of(fact for fact in self.case.facts if fact.grade == "interpretation")))

    @cached_property
    def unusable(self) -> Evidence:
        """The cards that are unconfirmed or may not be disclosed."""
        return joined(self._read_of(card for card in self.cards.values() if not card.is_evidence))

    def uncited(self, sentence: DraftSentence) -> Evidence:
        """The confirmed stories that the sentence's paragraph does not cite."""
        return joined(self._read_of(it for it in self.case.stories if it.is_evidence and it.id not in sentence.cited))

    @cached_property
    def with_frame(self) -> list[DraftSentence]:
        """Every sentence that needs checking, with those of a letter's head, greeting and sign-off."""
        return [sentence for sentence in self.all_sentences if not self.vouching(sentence)]

    @cached_property
    def sentences(self) -> list[DraftSentence]:
        """The sentences of the body and subheadings, less those that the user has vouched for word for word."""
        return [it for it in self.with_frame if self._kinds.get(it.start, "subheading") == "subheading"]

    @cached_property
    def vouched(self) -> list[tuple[Span, Source]]:
        return [(it.place(it.whole), source) for it in self.all_sentences if (source := self.vouching(it))]

    def vouching(self, sentence: DraftSentence) -> Source | None:
        """The user's "this is true", or the company or public fact, that is this very sentence."""
        return _verbatim(sentence.evidence).get(_wording(sentence.parsed.text))

    def names_employer(self, text: str) -> Span | None:
        """Where the text has the employer's name, or the first word of a longer English one."""
        company = self.case.company.strip()
        if not company:
            return None
        first = company.split()[0]
        found = name_pattern(company).search(text)
        if not found and company.isascii() and len(first) > 4:
            found = re.search(rf"\b{re.escape(first)}\b", text)
        return Span(*found.span()) if found else None

    def is_own_name(self, name: str) -> bool:
        """Whether it begins with a word from the name of the employer, the applicant, a school, or another company."""
        case = self.case
        names = (case.company, case.applicant.name, *case.applicant.schools, *self.other_companies, *case.allowed_names)
        words = {word for known in names for word in re.findall(r"\w+", known.casefold())}
        return not words.isdisjoint(name.casefold().split()[:1])

    def _read_of(self, cards: Iterable[Card]) -> tuple[Evidence, ...]:
        return tuple(self.read[card.id] for card in cards if card.id in self.read)

    @property
    def _outlined(self) -> list[str]:
        return self.case.outline.evidence if self.case.outline else []

    @cached_property
    def _kinds(self) -> dict[int, layout.LineKind]:
        lines = layout.frame_lines(self.case.draft)
        return {offset: line.kind for line in lines for offset in range(*line.span)}

    @cached_property
    def all_sentences(self) -> list[DraftSentence]:
        bodies = [paragraph.span.of(self.text) for paragraph in self.paragraphs]
        spans = [reading.sentence_spans(body) for body in bodies]
        texts = [span.of(body) for body, found in zip(bodies, spans, strict=True) for span in found]
        sentences = iter(reading.read(texts, self.tokenise))  # all at once, for one trip to the analyser
        return [
            sentence
            for paragraph, found in zip(self.paragraphs, spans, strict=True)
            for sentence in self._place(paragraph, found, list(islice(sentences, len(found))))
        ]

    def _place(
        self, paragraph: notes.Paragraph, spans: list[Span], sentences: list[reading.Sentence]
    ) -> Iterator[DraftSentence]:
        case, start = self.case, paragraph.span.start
        given = read_texts("", "question", (case.question.text, case.position, case.company), self.tokenise)
        # With no note, `citation` has already blocked; the outline shows what else is wrong.
        outlined = self._outlined or [name for name in self.read if self.cards[name].is_evidence]
        shares = self._cards_by_sentence(paragraph, [sentence.text for sentence in sentences])
        for index, (span, parsed) in enumerate(zip(spans, sentences, strict=True)):
            is_frame = start + span.start in self._kinds
            names = [*paragraph.cited, *outlined] if is_frame or not paragraph.names else shares[index]
            yield DraftSentence(
                start=start + span.start,
                parsed=parsed,
                cards={name: self.read[name] for name in names if name in self.cards},
                given=given,
                previous=sentences[index - 1] if index else None,
                is_heading=is_frame,
                cites_nothing=bool(paragraph.names) and not paragraph.cited and not is_frame,
            )

    def _cards_by_sentence(self, paragraph: notes.Paragraph, sentences: list[str]) -> list[list[str]]:
        """A guessed note is the sum of each sentence's stories, and one sentence may not borrow from another's."""
        stories = [story for story in self.case.stories if story.id in paragraph.cited]
        if len(stories) < 2 or paragraph.note_key not in self.case.guessed_notes:
            return [paragraph.cited] * len(sentences)
        shares = Matcher(sentences, stories, self.tokenise).followed(sentences, stories)
        return [
            [
                name
                for name in paragraph.cited
                if name not in self.story_ids
                or self.cards[name] in share
                or _wording(text) in _verbatim(self.read[name])
            ]
            for text, share in zip(sentences, shares, strict=True)
        ]


@lru_cache(maxsize=256)
def name_pattern(name: str) -> re.Pattern[str]:
    """A company's name with any spacing, with or without its legal form, before any Korean particle."""
    letters = r"\s?".join(map(re.escape, company_key(name)))
    particle = "[은는이가을를의에와과도만으로라처보입인였]"
    return re.compile(rf"(?<![A-Za-z0-9가-힣]){letters}(?![A-Za-z0-9])(?![가-힣](?<!{particle}))", re.IGNORECASE)


@lru_cache(maxsize=32)
def _verbatim(evidence: Evidence) -> dict[str, Source]:
    filed = (it for it in evidence.passages if it.field in _FILED_AS_TRUE or not it.is_personal)
    passages = (passage for passage in filed if passage.source.card_id != POSTING_ID)
    return {_wording(passage.sentence.text): passage.source for passage in passages}


def _wording(text: str) -> str:
    return name_key(text).rstrip(".!")
