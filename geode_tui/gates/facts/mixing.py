"""One sentence may not tell two stories as if they were one."""

from collections.abc import Iterator, Mapping

from geode_tui.gates.facts.draft_sentence import DraftSentence
from geode_tui.gates.facts.evidence import Evidence, Passage, joined
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.finding import Finding, Span
from geode_tui.text.sentence.clauses import Mood, Word
from geode_tui.text.sentence.synonyms import Vocabulary

_DETAILS_OF_A_STORY = 2
_LONGEST_FUSED = 22
"""In words. A longer sentence more often lists several stories than fuses them."""
_PLACE_BEFORE, _PLACE_AFTER = 24, 8


def check_mixing(draft: ParsedDraft) -> Iterator[Finding]:
    for sentence in draft.sentences:
        parsed = sentence.parsed
        stories = {
            card_id: story for card_id, story in sentence.cards.items() if any(story.in_fields("actions", "results"))
        }
        is_past = any(clause.mood is Mood.PAST for clause in parsed.clauses)
        if len(stories) < 2 or not is_past or sentence.is_heading or parsed.find("stance.comparison"):
            continue
        told = [card_id for card_id in stories if _tells(sentence, card_id, stories)]
        if len(told) >= 2 and not all(_is_placed(sentence, card_id, stories) for card_id in told):
            rule = "mixing" if len(parsed.text.split()) <= _LONGEST_FUSED else "mixing_unclear"
            yield sentence.finding(rule, sentence.whole, stories[told[1]].nearest(parsed.words))


def _tells(sentence: DraftSentence, card_id: str, stories: Mapping[str, Evidence]) -> bool:
    """Whether the sentence has enough details that this story has, and no other story does."""
    parsed, story = sentence.parsed, stories[card_id]
    others = joined(tuple(other for other_id, other in stories.items() if other_id != card_id))
    past = [clause for clause in parsed.clauses if clause.mood in (Mood.PAST, Mood.SUPPOSED)]
    unshared = {it.stem: it for clause in past for it in clause.concrete if not others.vocabulary.has_stem(it)}.values()
    words = [word for word in unshared if word not in others]
    values = {it.value for it in parsed.quantities if not it.loose and parsed.clause_at(it.span) in past}
    values -= {quantity.value for passage in others.passages for quantity in passage.sentence.quantities}

    def is_retold(passage: Passage) -> bool:
        vocabulary = passage.sentence.vocabulary
        if values.isdisjoint(quantity.value for quantity in passage.sentence.quantities):
            return sum(map(vocabulary.has_stem, words)) >= _DETAILS_OF_A_STORY
        # Beside one of the passage's own figures, less will do.
        return any(map(vocabulary.has_stem, unshared)) or (
            passage.field == "results" and bool(vocabulary.shared(words))
        )

    nouns = sum(word.kind == "noun" and story.vocabulary.has_stem(word) for word in words)
    return nouns > _DETAILS_OF_A_STORY or any(is_retold(it) for it in story.passages if it.field != "changed_habit")


def _is_placed(sentence: DraftSentence, card_id: str, stories: Mapping[str, Evidence]) -> bool:
    """Whether the sentence says where this story happened: 동아리에서는, "at the library"."""
    settings = {name: _setting(story) for name, story in stories.items()}
    nouns = (word for word in sentence.parsed.words if word.kind == "noun")
    only_here = (word for word in nouns if [name for name in settings if word in settings[name]] == [card_id])
    return any(_marks_a_place(sentence, word) for word in only_here)


def _setting(story: Evidence) -> Vocabulary:
    return Vocabulary(
        word for it in story.in_fields("title", "employer", "situation", "my_role") for word in it.sentence.words
    )


def _marks_a_place(sentence: DraftSentence, word: Word) -> bool:
    if any(name.span.overlaps(word.span) and not name.is_technology for name in sentence.parsed.names):
        return True
    start, end = word.span
    marker = Span(end, end + _PLACE_AFTER) if sentence.parsed.korean else Span(max(0, start - _PLACE_BEFORE), start)
    return sentence.parsed.find("stance.setting", marker) is not None
