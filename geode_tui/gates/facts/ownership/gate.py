"""What a card gives to the team, or to someone else, may not be told as the writer's own."""

from collections.abc import Iterator

from geode_tui.gates.facts.draft_sentence import DraftSentence
from geode_tui.gates.facts.ownership.attribution import (
    DIVISION_OF_WORK,
    others_thing,
    others_work,
    result_by_figure,
    result_by_words,
)
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.finding import Finding, Span
from geode_tui.text.sentence.clauses import Actor, Clause

_SOMEONE_ELSE = (Actor.OTHER, Actor.TEAM)
_ABOUT_THE_TEAM = (*DIVISION_OF_WORK, "title", "situation", "my_scope", "my_role")


def check_ownership(draft: ParsedDraft) -> Iterator[Finding]:
    for sentence in draft.sentences:
        is_checked = sentence.evidence.personal.passages and not sentence.is_heading
        for clause in sentence.parsed.clauses if is_checked else ():
            is_past = clause.happened or sentence.parsed.find("stance.recounted", clause.span)
            if is_past and clause.actor not in _SOMEONE_ELSE and (finding := _check(sentence, clause)):
                yield finding


def _check(sentence: DraftSentence, clause: Clause) -> Finding | None:
    """Only "I" or "alone" leaves no doubt who is meant. A dropped subject may be the team, so it asks."""
    parsed, alone = sentence.parsed, _says_alone(sentence, clause)
    insists = bool(alone or parsed.find("stance.in_person", clause.span))
    is_plain = insists or clause.actor is Actor.WRITER
    span = Span(min(clause.span.start, alone.start), clause.span.end) if alone else clause.span
    by_figure = result_by_figure(sentence, clause)
    if (result := by_figure or result_by_words(sentence, clause)) and (alone or _takes_credit(sentence, clause)):
        # `shared` is also what a result is until its owner is set, so it needs a team beside it.
        has_team = result.owner == "team" or any(sentence.evidence.in_fields(*DIVISION_OF_WORK))
        is_sure = has_team and bool(alone or (is_plain and by_figure))
        rule = "ownership_result" if is_sure else "ownership_unclear" if by_figure else "ownership_words"
        return sentence.finding(rule, span, result.source)
    shares_credit = clause.names_others or parsed.find("stance.sharing", clause.span)
    is_own_work = alone or (clause.is_writers and clause.acts and not shares_credit)
    if is_own_work and (work := others_work(sentence, clause, insists=insists)):
        by_the_card = "ownership_work" if is_plain else "ownership_others"
        return sentence.finding(by_the_card if work.field in DIVISION_OF_WORK else "ownership_words", span, work.source)
    if is_own_work and (thing := others_thing(sentence, clause)):
        return sentence.finding("ownership_others", span, thing.source)
    claims_all = insists or parsed.find("stance.all_mine", clause.span)
    return _check_insistence(sentence, clause, alone) if claims_all else None


def _check_insistence(sentence: DraftSentence, clause: Clause, alone: Span | None) -> Finding | None:
    """The writer did it alone, or did all of it, where the story that is told does not say so."""
    nearest = sentence.evidence.nearest(sentence.parsed.words)
    story = [it for it in sentence.evidence.passages if nearest is None or it.source.card_id == nearest.card_id]
    solo = [it for it in sentence.evidence.passages if it.sentence.find("stance.solo")]
    of_this_team = [it for it in solo if it in story and it.field in _ABOUT_THE_TEAM]
    if of_this_team or any(it.sentence.vocabulary.shared(clause.concrete) for it in solo):
        return None
    team = next((it.source for it in story if it.field == "team_scope"), None)
    nouns = [word for word in clause.concrete if word.kind == "noun" and not (alone and alone.overlaps(word.span))]
    is_own_part = 2 * len(sentence.evidence.own.shared(nouns)) > len(nouns)
    is_more = sentence.parsed.find("stance.everything", clause.span) or (nouns and not is_own_part)
    if alone and team and clause.acts and is_more and not solo:
        return sentence.finding("ownership_alone", Span(min(alone.start, clause.span.start), clause.span.end), team)
    return sentence.finding("ownership_unfound", alone or clause.span, team) if alone or not is_own_part else None


def _says_alone(sentence: DraftSentence, clause: Clause) -> Span | None:
    """Where the clause, or the one that leads into it, says that the writer acted alone."""
    parsed = sentence.parsed
    alone = parsed.find("stance.alone", Span(parsed.around(clause)[0].span.start, clause.span.end))
    holder = parsed.clause_at(alone) if alone else clause
    is_denied = holder.negated and not (alone and " no " in alone.of(parsed.text))  # "with no help"
    if alone and alone.of(parsed.text) == "alone" and _follows_a_thing(sentence, alone):
        return None  # "The new labels alone gained us a week."
    return alone if holder.is_factual and not is_denied and holder.actor not in _SOMEONE_ELSE else None


def _takes_credit(sentence: DraftSentence, clause: Clause) -> bool:
    parsed, previous = sentence.parsed, sentence.previous
    # "I helped" and "with my team" share the credit; "I cut the team's bill" does not.
    if parsed.find("stance.sharing", Span(0, clause.span.end)) or parsed.find("stance.receiving", clause.span):
        return False
    if clause.actor is Actor.THING or not clause.acts:
        return bool(parsed.find("stance.my_doing"))
    # A dropped subject is the writer, unless others are named, here or as the last subject before it.
    is_credited = parsed.find("stance.credit") or any(other.names_others for other in parsed.clauses)
    return clause.actor is Actor.WRITER or not (is_credited or (previous and previous.clauses[-1].actor is Actor.TEAM))


def _follows_a_thing(sentence: DraftSentence, span: Span) -> bool:
    parsed = sentence.parsed
    follows_noun = any(word.kind == "noun" and word.span.end + 1 == span.start for word in parsed.words)
    return follows_noun and not parsed.find("people.writer", Span(0, span.start))
