"""What a card rules out: a rejected option told as done, a failed attempt told as a success, a denial turned round."""

from geode_tui.gates.facts.statement import Statement
from geode_tui.gates.facts.support import Passage, Standing
from geode_tui.gates.facts.technology import is_told_as_rejected
from geode_tui.model.finding import Finding, Gate, Span
from geode_tui.text import lexicon
from geode_tui.text.clauses import Actor, Clause, Mood, Word
from geode_tui.text.meanings import Vocabulary
from geode_tui.text.quantities import Direction


def contradiction(statement: Statement, clause: Clause) -> Finding | None:
    rules = (
        ("claim_rejected", _rejected_option),
        ("claim_failed", _failed_attempt),
        ("claim_denied", _denied),
        ("claim_denied", _opposed),
        ("claim_denied", _wished_away),
        ("claim_overstated", _overstated),
        ("claim_reversed", _reversed),
    )
    for reason, rule in rules:
        if passage := rule(statement, clause):
            return statement.finding(Gate.CLAIM, clause.span, reason, passage.source)
    return None


def _best_overlap(statement: Statement, words: list[Word], *, leaving: tuple[str, ...]) -> int:
    passages = (it for it in statement.support.passages if it.field not in leaving)
    return max((len(it.sentence.vocabulary.shared(words)) for it in passages), default=0)


def _rejected_option(statement: Statement, clause: Clause) -> Passage | None:
    if not (clause.happened and clause.acts) or clause.actor in (Actor.OTHER, Actor.THING):
        return None
    support, words = statement.support, [it for it in clause.words if it.kind != "verb" or not it.plain]
    done = Vocabulary(word for it in support.passages if it.field != "alternatives" for word in it.sentence.words)
    for passage in support.in_fields("alternatives"):
        sentence = passage.sentence
        reason = sentence.find("stance.reason", Span(3, len(sentence.text)))
        option = Vocabulary(word for word in sentence.words if not reason or word.span.start < reason.start)
        taken = [word for word in words if word in option]
        only_there = {word.stem for word in taken if not done.has_stem(word) and option.has_stem(word)}
        is_close = len(option.shared(words)) > _best_overlap(statement, words, leaving=("alternatives",))
        if only_there and (is_close or len(only_there) > 1) and not is_told_as_rejected(statement, clause):
            is_undone_next = statement.following and statement.following.find("stance.retracted", Span(0, 40))
            return None if is_undone_next else passage
    return None


def _failed_attempt(statement: Statement, clause: Clause) -> Passage | None:
    sentence, support = statement.sentence, statement.support
    attempts = list(support.in_fields("first_attempt"))
    worked = sentence.find("stance.worked", clause.span)
    if not (worked and clause.happened and attempts) or sentence.find("stance.hedged"):
        return None
    if any(clause.span.overlaps(it.span) and it.part for it in sentence.quantities):
        return None
    told = [word for word in sentence.words if word.span.start < worked.start and not word.plain]
    if len(told) < 2 and statement.previous:
        told += [word for word in statement.previous.words if not word.plain]
    tried = Vocabulary(word for passage in attempts for word in passage.sentence.words)
    later = Vocabulary(
        word for passage in support.in_fields("actions", "statements") for word in passage.sentence.words
    )
    only_tried = {word.stem for word in told if tried.has_stem(word) and not later.has_stem(word)}
    only_later = {word.stem for word in told if later.has_stem(word) and word not in tried}
    failed = any(it.sentence.find("stance.failed") for it in attempts) or not any(
        it.sentence.find("stance.worked") for it in attempts
    )
    is_admitted = (
        any(passage.sentence.find("stance.worked") for passage in attempts)
        and statement.following
        and statement.following.find("stance.hedged")
    )
    # Whatever came after a first attempt would not have been needed if it had solved the problem.
    solved = sentence.find("stance.solved", clause.span)
    return (
        attempts[0]
        if (failed or solved)
        and len(only_tried) >= (1 if solved else 2)
        and len(only_tried) > 2 * len(only_later)
        and not is_admitted
        else None
    )


def _denied(statement: Statement, clause: Clause) -> Passage | None:
    """The card speaks of the same thing only to say that it did not happen."""
    sentence, support = statement.sentence, statement.support
    if not clause.happened or sentence.find("stance.lacking", clause.span):
        return None
    ours = Vocabulary(clause.words)
    affirmed = [words for group in support.clauses.values() for _, other, words in group if not other.negated]
    for passage in support.in_fields("results", "constraints", "contribution", "my_scope", "actions"):
        for theirs in passage.clauses:
            if not (theirs.negated and theirs.concrete):
                continue
            shared = len(ours.shared(theirs.words))
            is_repeated = shared >= max(2, len(theirs.words) * 0.66) and all(
                len(it.shared(theirs.words)) < shared for it in affirmed
            )
            verb = theirs.words[-1 if passage.sentence.korean else 0]
            is_repeated = is_repeated and (ours.has_stem(verb) or (verb.kind == "verb" and verb in ours))
            disclaims = passage.field == "contribution" or passage.sentence.find("stance.disclaimed", theirs.span)
            only_denied = [
                it for it in theirs.concrete if ours.has_stem(it) and not any(it in words for words in affirmed)
            ]
            if is_repeated or (disclaims and len(only_denied) * 2 >= len(theirs.concrete)):
                return passage
    return None


def _opposed(statement: Statement, clause: Clause) -> Passage | None:
    """They agreed, says the draft, where the card has them refusing the same thing."""
    sentence = statement.sentence
    if not clause.happened or sentence.find("stance.eventually"):
        return None
    for name in lexicon.entry("opposites"):
        good, bad = f"opposites.{name}.good", f"opposites.{name}.bad"
        if sentence.find(good, clause.span) and not sentence.find(bad):
            passage = max(
                statement.support.passages,
                key=lambda it: len(it.sentence.vocabulary.shared(sentence.words)),
                default=None,
            )
            is_close = passage and len(passage.sentence.vocabulary.shared(sentence.words)) >= 2
            setback = passage.sentence.find(bad) if passage and is_close else None
            if passage and setback and not passage.sentence.find(good, Span(setback.end, len(passage.sentence.text))):
                return passage
    return None


def _wished_away(statement: Statement, clause: Clause) -> Passage | None:
    """ "With no downtime", where a result counts 45 minutes of it."""
    sentence = statement.sentence
    absent = sentence.find("stance.absent", clause.span) if clause.mood is Mood.PAST else None
    words = [
        word for word in clause.words if absent and absent.overlaps(word.span) and word.stem not in ("문제", "problem")
    ]
    results = [it for it in statement.support.in_fields("results") if any(map(it.sentence.vocabulary.has_stem, words))]
    if not results or sentence.find("stance.nearly", clause.span) or sentence.find("stance.afterwards"):
        return None
    is_counted = all(it.sentence.quantities and all(q.value for q in it.sentence.quantities) for it in results)
    return results[0] if is_counted and not any(it.sentence.find("numbers.nothing") for it in results) else None


def _result_told(statement: Statement, clause: Clause) -> Passage | None:
    nouns = [word for word in clause.concrete if word.kind == "noun"]
    results = list(statement.support.in_fields("results"))
    scores = [len(passage.sentence.vocabulary.shared(nouns)) for passage in results]
    if not scores or max(scores) * 2 < max(len(nouns), 1) or scores.count(max(scores)) > 1:
        return None
    return results[scores.index(max(scores))]


def _overstated(statement: Statement, clause: Clause) -> Passage | None:
    """ "Eliminated" or "all passed", where the card's own figure leaves some over."""
    sentence = statement.sentence
    if (
        not clause.is_factual
        or not sentence.find("stance.absolute", clause.span)
        or sentence.find("stance.nearly", clause.span)
    ):
        return None
    result = _result_told(statement, clause)
    if result is None or result.sentence.find("stance.absolute") or result.sentence.find("numbers.nothing"):
        return None
    quantities = result.sentence.quantities
    is_partial = any(
        (it.start and 0 < it.value < it.start.value) or (it.whole and it.value < it.whole.value) for it in quantities
    )
    return result if is_partial and all(it.value for it in quantities) else None


def _reversed(statement: Statement, clause: Clause) -> Passage | None:
    """It fell, says the draft with no figure, where the card has it rising."""
    sentence = statement.sentence
    said: list[Direction] = [way for way in ("up", "down") if sentence.find(f"numbers.{way}", clause.span)]  # type: ignore[misc]
    if not clause.happened or len(said) != 1 or any(clause.span.overlaps(it.span) for it in sentence.quantities):
        return None
    result = _result_told(statement, clause)
    nouns = [word for word in clause.concrete if word.kind == "noun"]
    if result is None or not all(result.sentence.vocabulary.has_stem(noun) for noun in nouns):
        return None
    ways = {"down" if it.value < it.start.value else "up" for it in result.sentence.quantities if it.start}
    return (
        result
        if ways and said[0] not in ways and result.standing(result.sentence.clauses[0]) is not Standing.OTHERS
        else None
    )
