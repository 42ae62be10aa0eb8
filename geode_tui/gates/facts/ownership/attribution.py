"""Which of a card's shared results, or of other people's work, a clause tells of."""

from collections.abc import Sequence

from geode_tui.gates.facts.draft_sentence import DraftSentence
from geode_tui.gates.facts.evidence import Attribution, Evidence, Passage
from geode_tui.gates.facts.number.lookup import matches
from geode_tui.text import lexicon
from geode_tui.text.sentence.clauses import Actor, Clause, Word
from geode_tui.text.sentence.synonyms import Vocabulary, stems_of

DIVISION_OF_WORK = ("team_scope", "contribution")
_WORDS_OF_A_THING = 2


def result_by_figure(sentence: DraftSentence, clause: Clause) -> Passage | None:
    """The shared result that has one of the clause's figures, if no passage of the writer's own has it too."""
    passages = sentence.evidence.passages
    elsewhere = {it.value for passage in passages if not _is_shared(passage) for it in passage.sentence.quantities}
    for quantity, (figure, rule, _) in matches(sentence).items():
        if figure and not (rule or quantity.loose or figure.is_incidental) and clause.span.overlaps(quantity.span):
            result = figure.passages[0]
            is_about_it = quantity.part or result.sentence.vocabulary.shared(clause.concrete)
            if _is_shared(result) and is_about_it and (figure.part or figure.value not in elsewhere):
                return result
    return None


def result_by_words(sentence: DraftSentence, clause: Clause) -> Passage | None:
    nouns = [word for word in clause.concrete if word.kind == "noun"]
    verbs = [word for word in clause.concrete if word.kind == "verb"]
    for result in filter(_is_shared, sentence.evidence.passages):
        vocabulary = result.sentence.vocabulary
        if (shared := len(vocabulary.shared(clause.words))) < 2 or not any(map(vocabulary.has_stem, nouns)):
            continue
        is_outcome = sentence.parsed.find("stance.achieved", clause.span) or any(map(vocabulary.has_stem, verbs))
        if is_outcome and shared > _own_overlap(sentence.evidence, clause.words):
            return result
    return None


def others_work(sentence: DraftSentence, clause: Clause, *, insists: bool) -> Passage | None:
    """Where the card gives someone else the thing that the clause makes, or does the same to."""
    people = lexicon.cue("people.others", sentence.parsed.korean)
    nouns = [it for it in clause.words if it.kind == "noun" and not people.fullmatch(it.span.of(sentence.parsed.text))]
    verbs = [word for word in clause.words if word.kind == "verb"]
    only_looks = any(verb.stem in stems_of("stance.observing") for verb in verbs)
    makes = any(verb.stem in stems_of("stance.making") for verb in verbs) or (insists and not only_looks)
    if sentence.parsed.find("stance.writing_of", clause.span):
        return None
    for passage, theirs, vocabulary in sentence.evidence.clauses[Attribution.OTHERS]:
        is_one_persons = theirs.actor is Actor.OTHER or (theirs.names_others and theirs.actor is not Actor.TEAM)
        is_anothers = is_one_persons and not theirs.negated and not passage.sentence.find("stance.sharing", theirs.span)
        if (
            is_anothers
            and (makes or vocabulary.shared(verbs))
            and _is_theirs(sentence.evidence, nouns, vocabulary, insists)
        ):
            return passage
    return None


def others_thing(sentence: DraftSentence, clause: Clause) -> Passage | None:
    """Where the card gives another person or team the thing that the clause acts on, whatever the two verbs are."""
    if any(word.stem in stems_of("stance.observing") for word in clause.words):
        return None
    words = clause.concrete
    needed = max(_WORDS_OF_A_THING, len(words) / 2, _own_overlap(sentence.evidence, words) + 1)
    for passage, theirs, vocabulary in sentence.evidence.clauses[Attribution.OTHERS]:
        is_anothers = theirs.actor is Actor.OTHER or theirs.names_others
        is_theirs = is_anothers and passage.field in DIVISION_OF_WORK and not passage.sentence.find("stance.sharing")
        if is_theirs and sum(map(vocabulary.has_stem, words)) >= needed:
            return passage
    return None


def _is_theirs(evidence: Evidence, nouns: Sequence[Word], theirs: Vocabulary, insists: bool) -> bool:
    concrete = [word for word in nouns if not word.plain]
    only_theirs = [word for word in concrete if theirs.has_stem(word) and word not in evidence.own]
    is_closest = len(theirs.shared(nouns)) > _own_overlap(evidence, nouns)
    return len(only_theirs) * 2 > len(concrete) or (is_closest and (insists or bool(only_theirs)))


def _is_shared(passage: Passage) -> bool:
    """A team's result may still name the writer's part in it: "paper accepted, me third author"."""
    return passage.owner in ("team", "shared") and not passage.sentence.find("people.writer")


def _own_overlap(evidence: Evidence, words: Sequence[Word]) -> int:
    told = (*evidence.clauses[Attribution.OWN], *evidence.clauses[Attribution.SETTING])
    return max((len(vocabulary.shared(words)) for _, _, vocabulary in told), default=0)
