"""What a card gives to the team, or to someone else, may not be told as the writer's own."""

from collections.abc import Iterator, Sequence
from math import isclose

from geode_tui.gates.facts.figures import match
from geode_tui.gates.facts.statement import Statement
from geode_tui.gates.facts.support import Passage, Standing, Support
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.finding import Finding, Gate, Span, Trace
from geode_tui.text import lexicon
from geode_tui.text.clauses import Actor, Clause, Mood, Word
from geode_tui.text.meanings import stems_of


def check_ownership(draft: ParsedDraft) -> Iterator[Finding | Trace]:
    for statement in draft.statements:
        for clause in statement.sentence.clauses:
            if clause.happened and not statement.is_heading and (finding := _check(statement, clause)):
                yield finding


def _check(statement: Statement, clause: Clause) -> Finding | None:
    sentence = statement.sentence
    index = sentence.clauses.index(clause)
    lead_up = Span(sentence.clauses[max(0, index - 1)].span.start, clause.span.end)
    alone = sentence.find("stance.alone", lead_up)
    if alone and (
        sentence.clause_at(alone).negated
        or not sentence.clause_at(alone).is_factual
        or _is_another(sentence.clause_at(alone))
    ):
        alone = None
    if result := _shared_result(statement, clause):
        if alone or _takes_credit(statement, clause, result):
            span = Span(min(clause.span.start, alone.start), clause.span.end) if alone else clause.span
            return statement.finding(Gate.OWNERSHIP, span, "ownership_result", result.source)
    if not clause.is_writers or not clause.acts:
        return None
    if (
        not clause.names_others
        and not sentence.find("stance.credit", clause.span)
        and (work := _others_work(statement, clause))
    ):
        return statement.finding(Gate.OWNERSHIP, clause.span, "ownership_work", work.source)
    if alone and alone.start >= clause.span.start and (team := _team_behind(statement, clause)):
        return statement.finding(Gate.OWNERSHIP, clause.span, "ownership_alone", team.source)
    return None


def _is_another(clause: Clause) -> bool:
    return clause.actor in (Actor.OTHER, Actor.TEAM)


def _shared_result(statement: Statement, clause: Clause) -> Passage | None:
    """The team's or shared result that the clause tells of: by its figures, or else by its words."""
    support = statement.support
    quantities = [it for it in statement.sentence.quantities if clause.span.overlaps(it.span) and not it.loose]
    matches = [(it, found.figure) for it in quantities if not (found := match(statement, it)).fault]
    # A rounded figure may fit by chance, so it needs a word in common as well.
    figures = [
        figure
        for quantity, figure in matches
        if figure
        and (isclose(quantity.value, figure.value) or figure.passages[0].sentence.vocabulary.shared(clause.concrete))
    ]
    own_values = {
        it.value for passage in support.passages if not _is_shared(passage) for it in passage.sentence.quantities
    }
    for figure in figures:
        if _is_shared(figure.passages[0]) and (figure.part or figure.value not in own_values):
            return figure.passages[0]
    if statement.sentence.find("stance.everything", clause.span) and statement.sentence.find(
        "stance.achieved", clause.span
    ):
        # "Completed all 240", where the 240 is also part of the story's setting.
        values = {it.value for it in quantities} - {
            it.value for own, _, _ in support.clauses[Standing.OWN] for it in own.sentence.quantities
        }
        if whole := next(
            (it for it in support.passages if _is_shared(it) and values & {q.value for q in it.sentence.quantities}),
            None,
        ):
            return whole
    if any(figure.passages[0].owner == "user" for figure in figures):
        return None
    results = [passage for passage in support.in_fields("results") if _is_shared(passage)]
    scores = [_overlap(clause.words, passage) for passage in results]
    if not scores or max(scores) < 2 or max(scores) <= _own_overlap(support, clause.words):
        return None
    result = results[scores.index(max(scores))]
    is_outcome = statement.sentence.find("stance.achieved", clause.span) or any(
        word.kind == "verb" and result.sentence.vocabulary.has_stem(word) for word in clause.concrete
    )
    return result if is_outcome else None


def _is_shared(passage: Passage) -> bool:
    """A team's result may still name the writer's part in it: "paper accepted, me third author"."""
    return passage.owner in ("team", "shared") and not passage.sentence.find("people.writer")


def _overlap(words: Sequence[Word], passage: Passage) -> int:
    shared = [word for word in words if word in passage.sentence.vocabulary]
    return (
        len({word.stem for word in shared})
        if any(word.kind == "noun" and not word.plain and passage.sentence.vocabulary.has_stem(word) for word in shared)
        else 0
    )


def _own_overlap(support: Support, words: Sequence[Word]) -> int:
    told = (*support.clauses[Standing.OWN], *support.clauses[Standing.BACKGROUND])
    return max((len(vocabulary.shared(words)) for _, _, vocabulary in told), default=0)


def _takes_credit(statement: Statement, clause: Clause, result: Passage) -> bool:
    sentence = statement.sentence
    if not clause.acts or _is_another(clause) or sentence.find("stance.receiving", clause.span):
        return bool(sentence.find("stance.my_doing")) and not sentence.find("stance.credit") and result.owner == "team"
    if clause.actor is Actor.WRITER:
        return not (sentence.find("stance.credit", clause.span) and _credits(statement, clause.span)) and not _credits(
            statement, Span(0, clause.span.start)
        )
    if sentence.find("stance.credit") or any(other.names_others for other in sentence.clauses):
        return False
    if clause.actor is Actor.THING:
        return bool(sentence.find("stance.my_doing")) or (
            result.owner == "team" and _follows_from_writer(statement, clause)
        )
    # A dropped subject may carry on from the sentence before.
    return not (
        statement.previous
        and statement.previous.clauses[-1].actor is Actor.TEAM
        and statement.previous.find("stance.credit")
    )


def _credits(statement: Statement, span: Span) -> bool:
    """ "I helped" and "with my team" share the credit; "the team's bill" alone does not."""
    return bool(statement.sentence.find("stance.sharing", span))


def _follows_from_writer(statement: Statement, clause: Clause) -> bool:
    """ "I rewrote it, which raised…" """
    sentence = statement.sentence
    index = sentence.clauses.index(clause)
    is_sequel = clause.span.of(sentence.text).lower().startswith(("which ", "and that ", "and this "))
    return is_sequel and index > 0 and sentence.clauses[index - 1].actor is Actor.WRITER


def _others_work(statement: Statement, clause: Clause) -> Passage | None:
    support = statement.support
    verbs = [word for word in clause.words if word.kind == "verb"]
    makes = any(verb.stem in stems_of("stance.making") for verb in verbs)
    for passage, theirs, vocabulary in support.clauses[Standing.OTHERS]:
        if not (theirs.actor is Actor.OTHER or theirs.names_others) or theirs.actor is Actor.TEAM or theirs.negated:
            continue
        people = lexicon.cue("people.others", statement.sentence.korean)
        nouns = [
            word for word in clause.words
            if word.kind == "noun" and word in vocabulary and not people.fullmatch(word.span.of(statement.sentence.text))
        ]  # fmt: skip
        same_verb = [verb for verb in verbs if verb in vocabulary]
        if not any(map(vocabulary.has_stem, nouns)) or not (makes or same_verb):
            continue
        only_theirs = [
            word for word in nouns if not word.plain and word not in support.own and vocabulary.has_stem(word)
        ]
        shared = len({word.stem for word in (*nouns, *same_verb)})
        all_nouns = sum(word.kind == "noun" for word in clause.concrete)
        if (
            shared >= 2 and shared > _own_overlap(support, clause.words) and (only_theirs or len(nouns) >= all_nouns)
        ) or (only_theirs and (len(only_theirs) * 2 > all_nouns or _is_object(statement, clause, only_theirs))):
            return passage
    return None


def _is_object(statement: Statement, clause: Clause, nouns: Sequence[Word]) -> bool:
    """Whether one of `nouns` is what the clause's verb is done to, or is added to it with "also"."""
    text = statement.sentence.text
    if statement.sentence.korean:
        return any(text[noun.span.end : noun.span.end + 2].startswith(("까지", "도 ")) for noun in nouns)
    return False


def _team_behind(statement: Statement, clause: Clause) -> Passage | None:
    """The team, where the clause says "alone" of more than the writer's own part."""
    support = statement.support
    team = next(support.in_fields("team_scope"), None)
    if team is None or any(passage.sentence.find("stance.solo") for passage in support.passages):
        return None
    nouns = [
        word for word in clause.words if word.kind == "noun" and not statement.sentence.find("stance.alone", word.span)
    ]
    claims_all = statement.sentence.find("stance.everything", clause.span)
    is_own_part = nouns and len(support.own.shared(nouns)) * 2 > len(nouns)
    joint = [
        entry for entry in support.clauses[Standing.OWN] if entry[0].sentence.find("stance.sharing", entry[1].span)
    ]
    together = (
        it
        for it, _, words in (*joint, *support.clauses[Standing.SHARED])
        if len(words.shared(nouns)) >= min(2, len(nouns)) > 0
    )
    return team if claims_all or (nouns and not is_own_part and clause.mood is Mood.PAST) else next(together, None)
