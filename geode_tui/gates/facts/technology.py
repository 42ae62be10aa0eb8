"""A tool that the writer claims must be one that the cards say the writer used."""

import re
from collections.abc import Iterator
from functools import lru_cache

from geode_tui.gates.facts.draft_sentence import DraftSentence
from geode_tui.gates.facts.evidence import Attribution, Evidence, Passage
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.finding import Finding, Gate, Span, Trace
from geode_tui.text import lexicon
from geode_tui.text.sentence import technologies
from geode_tui.text.sentence.clauses import Actor, Clause, Mood
from geode_tui.text.sentence.synonyms import stems_of
from geode_tui.text.sentence.technologies import Name
from geode_tui.text.sentence.transliteration import sounds_like

Mention = tuple[Passage, Attribution]

_KOREAN_SUBJECT = re.compile("[은는이가] ")
_NOT_THE_WRITERS = {
    Attribution.REJECTED: "technology_rejected",
    Attribution.OTHERS: "technology_others",
    Attribution.OUTSIDE: "technology_employers",
}


def check_technologies(draft: ParsedDraft) -> Iterator[Finding | Trace]:
    for sentence in draft.sentences:
        for name in sentence.parsed.names:
            if name.is_technology and not draft.is_own_name(name.name):
                yield from _check(sentence, name)


def mentions(evidence: Evidence, name: Name) -> list[Mention]:
    """Where the evidence has the name, in any spelling."""
    return _index(evidence).get(name.name) or [
        (passage, _attribution(passage, span)) for passage in evidence.passages if (span := _spelled_in(passage, name))
    ]


def _check(sentence: DraftSentence, name: Name) -> Iterator[Finding | Trace]:
    clause = sentence.parsed.clause_at(name.span)
    found = mentions(sentence.evidence, name)
    if used := [passage for passage, attribution in found if attribution not in _NOT_THE_WRITERS]:
        is_made = clause.happened and any(word.stem in stems_of("stance.making") for word in clause.words)
        if all(passage.field == "skill" for passage in used) and is_made and not sentence.is_experience(name.span):
            yield sentence.finding("technology_listed", name.span, used[0].source)
        else:
            yield sentence.trace(Gate.TECHNOLOGY, name.span, used[0].source)
    elif found and not (name.is_known and _is_claimed(sentence, clause, name, found[0][1])):
        passage, attribution = found[0]
        if attribution is Attribution.REJECTED and sentence.is_own_deed(clause) and not _is_weighed(sentence, clause):
            yield sentence.finding("technology_unfound", name.span, passage.source)
        else:
            yield sentence.trace(Gate.TECHNOLOGY, name.span, passage.source)
    elif found:
        yield sentence.finding(_NOT_THE_WRITERS[found[0][1]], name.span, found[0][0].source)
    elif _is_fact(sentence, clause, name) and (_has_used(sentence, clause, name) or not mentions(sentence.given, name)):
        # A name that is not in the table may be a typing slip, and a tool in a general remark is no claim of skill.
        is_told = sentence.is_past(clause) or (clause.is_factual and clause.is_writers and not sentence.cites_nothing)
        is_told = is_told and not _is_explained(sentence, clause, name)
        is_spelled = any(_loosely_in(passage, name) for passage in sentence.evidence.passages)
        is_sure = name.is_known and (is_told or sentence.is_experience(name.span)) and not is_spelled
        is_sure = is_sure and not _is_inside_a_name(sentence.parsed.text, name)
        nearest = sentence.evidence.nearest(clause.words)
        yield sentence.finding("technology_absent" if is_sure else "technology_unfound", name.span, nearest)


def _is_inside_a_name(text: str, name: Name) -> bool:
    """With a capital on either side, it may be a word of some other name."""
    return bool(
        re.search(r"\b[A-Z][a-z]+ \Z", text[: name.span.start]) and re.match(" [A-Z][a-z]", text[name.span.end :])
    )


def _is_explained(sentence: DraftSentence, clause: Clause, name: Name) -> bool:
    """Whether the sentence says what the tool does, or muses on it, rather than what was done with it."""
    parsed, last = sentence.parsed, sentence.parsed.clauses[-1]
    if parsed.korean and _KOREAN_SUBJECT.match(parsed.text, name.span.end) and not (last.happened and last.acts):
        return True
    return not (sentence.known_words(sentence.whole) or clause.is_writers or clause.actor is Actor.TEAM) or (
        last.mood is Mood.THOUGHT and not clause.acts
    )


def _is_fact(sentence: DraftSentence, clause: Clause, name: Name) -> bool:
    parsed = sentence.parsed
    if parsed.find("mood.inexperience", clause.span):
        return False
    if sentence.is_experience(name.span):
        return True
    if clause.mood is Mood.PLAN or (clause.negated and clause.is_writers):
        return False
    if not clause.is_factual:
        return parsed.is_past_form(sentence.whole) and not sentence.cites_nothing
    return not sentence.cites_nothing or clause.is_writers or parsed.is_past_form(sentence.whole)


def _has_used(sentence: DraftSentence, clause: Clause, name: Name) -> bool:
    is_named = sentence.parsed.korean or sentence.parsed.find("people.writer") or clause.actor is Actor.TEAM
    is_deed = sentence.is_own_deed(clause) and (is_named or clause.words[0].span.start == 0)  # "Built it in Go."
    return bool(is_deed) or sentence.is_experience(name.span)


def _is_claimed(sentence: DraftSentence, clause: Clause, name: Name, attribution: Attribution) -> bool:
    """Whether the sentence says that the writer used it, as opposed to weighing it or crediting someone else."""
    parsed = sentence.parsed
    if not _is_fact(sentence, clause, name) or clause.negated:
        return False
    if attribution is Attribution.OUTSIDE:
        is_skill = clause.actor is Actor.WRITER and clause.is_factual and _is_adopted(sentence, clause, name)
        return (is_skill or _has_used(sentence, clause, name)) and not parsed.find("employer.named", clause.span)
    if attribution is Attribution.OTHERS:
        return clause.is_writers and not clause.names_others and not parsed.find("stance.rejected", clause.span)
    is_adopted = _is_adopted(sentence, clause, name)
    return is_adopted and clause.actor is not Actor.OTHER and not _is_turned_down(sentence, clause, name)


def _is_weighed(sentence: DraftSentence, clause: Clause) -> bool:
    cues = ("stance.rejected", "technologies.drawback")
    return any(map(sentence.parsed.find, cues)) or not any(word in sentence.evidence.own for word in clause.concrete)


def _is_adopted(sentence: DraftSentence, clause: Clause, name: Name) -> bool:
    """There are endless ways to turn a tool down and few to use one, so it is the use that must show."""
    parsed = sentence.parsed
    is_means = lexicon.cue("technologies.means", parsed.korean).match(parsed.text, name.span.end)
    place = Span(name.span.end, clause.span.end) if parsed.korean else Span(clause.span.start, name.span.start)
    return clause.acts and bool(is_means or parsed.find("technologies.adopted", place))


def _is_turned_down(sentence: DraftSentence, clause: Clause, name: Name) -> bool:
    parsed = sentence.parsed
    if parsed.find("technologies.drawback", Span(name.span.end, parsed.around(clause)[-1].span.end)):
        return True
    # 대신 Kafka로 turns down something else: a Korean refusal follows the thing refused.
    follows = not parsed.korean or parsed.find("stance.rejected", Span(name.span.end, len(parsed.text)))
    return bool(follows) and sentence.turns_down(clause)


@lru_cache(maxsize=32)
def _index(evidence: Evidence) -> dict[str, list[Mention]]:
    index: dict[str, list[Mention]] = {}
    for passage in evidence.passages:
        for name in passage.technologies:
            for known in (name.name, *technologies.implied_by(name.name)):
                index.setdefault(known, []).append((passage, _attribution(passage, name.span)))
    return index


def _attribution(passage: Passage, span: Span) -> Attribution:
    """What the team as a whole used, the writer may say that they used."""
    clause = passage.clause_at(span)
    attribution = passage.attribution(clause)
    return Attribution.SHARED if attribution is Attribution.OTHERS and clause.actor is Actor.TEAM else attribution


def _spelled_in(passage: Passage, name: Name) -> Span | None:
    """For a name that the table did not find there."""
    found = re.search(rf"(?<![a-z]){re.escape(name.name)}(?![a-z])", passage.sentence.text, re.IGNORECASE)
    return Span(*found.span()) if found else None if name.is_known else _loosely_in(passage, name)


def _loosely_in(passage: Passage, name: Name) -> Span | None:
    """By its letters, its initials, or its sound in Hangul."""
    text, vendors = passage.sentence.text, lexicon.words("technologies.vendors")
    parts = [part for part in name.name.removesuffix(".js").split() if part not in vendors] or [name.name]
    words = list(re.finditer(r"[A-Za-z][A-Za-z0-9]*|[가-힣]+", text))
    places = [next((word for word in words if _is_spelling(part, word[0])), None) for part in parts]
    if places[0] and (all(places) or not name.is_known):
        return Span(*places[0].span())
    initials = "".join(part[0] for part in parts)
    if len(parts) > 1:
        return next((Span(*word.span()) for word in words if word[0] == initials), None)
    acronym = parts[0].removesuffix("s")
    at = "".join(word[0][0].upper() for word in words).find(acronym) if acronym.isupper() else -1
    return Span(*words[at].span()) if at >= 0 else None


def _is_spelling(part: str, word: str) -> bool:
    ours, theirs = part.lower().removesuffix("s"), word.lower().removesuffix("s")
    return ours == theirs or (len(ours) > 3 and ours in theirs) or sounds_like(part, word)
