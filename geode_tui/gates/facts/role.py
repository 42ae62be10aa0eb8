"""A title, or the leading of others, must be one that the cards give the writer."""

from collections.abc import Iterator
from itertools import takewhile

from geode_tui.gates.facts.draft_sentence import DraftSentence
from geode_tui.gates.facts.evidence import Attribution, Evidence, Passage
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.finding import Finding, Gate, Source, Span, Trace
from geode_tui.text import lexicon
from geode_tui.text.sentence.clauses import Actor, Clause, Mood
from geode_tui.text.sentence.roles import OCCUPATION, Title, describes_someone
from geode_tui.text.tokens import has_hangul

_ROLE_FIELDS = ("my_role", "my_scope", "statements", "employment", "military")
# For these, the work itself is as good as the title: whoever tutored was a tutor.
_EARNED_BY_DOING = (OCCUPATION, "teacher", "organiser", "founder")


def check_roles(draft: ParsedDraft) -> Iterator[Finding | Trace]:
    for sentence in draft.sentences:
        parsed, evidence = sentence.parsed, sentence.evidence
        for title in parsed.titles:
            if not _is_claimed(sentence, title):
                continue
            if held := _holding(sentence, title):
                yield sentence.trace(Gate.ROLE, title.span, held.source)
            elif title.group != OCCUPATION or sentence.cites_nothing or _is_out_of_reach(sentence, title):
                is_sure = title.group not in _EARNED_BY_DOING or (title.group == "organiser" and _is_learner(evidence))
                yield sentence.finding("role_title" if is_sure else "role_unfound", title.span, _stated_role(evidence))
        for clause in parsed.clauses:
            leading = parsed.find("roles.leading", clause.span) if clause.happened and clause.is_writers else None
            is_title = leading and any(it.span.overlaps(leading) and _is_claimed(sentence, it) for it in parsed.titles)
            is_relative = leading and parsed.text.endswith((" that ", " which ", " who "), 0, leading.start)
            if leading and not (is_title or is_relative or describes_someone(parsed.text, leading.end)):
                yield _check_leading(sentence, clause, _with_ending(parsed.text, leading))


def _with_ending(text: str, stem: Span) -> Span:
    """A Korean cue matches the 이끌 of 이끌었습니다."""
    return Span(stem.start, stem.end + len(list(takewhile(has_hangul, text[stem.end :]))))


def _check_leading(sentence: DraftSentence, clause: Clause, leading: Span) -> Finding | Trace:
    evidence = sentence.evidence
    if shown := _leader_by_title(evidence) or _leader_by_deed(evidence, loosely=True):
        return sentence.trace(Gate.ROLE, leading, shown.source)
    # The card contradicts it by saying that the writer took part in this very thing, or was one of those led.
    leads_people = sentence.parsed.find("roles.followers", clause.span)
    nouns = [word for word in clause.words if word.kind == "noun"]
    for passage in evidence.personal.passages:
        is_about_it = leads_people if passage.field == "my_role" else passage.sentence.vocabulary.shared(nouns)
        if is_about_it and passage.sentence.find("roles.member" if passage.field == "my_role" else "roles.took_part"):
            return sentence.finding("role_leading", leading, passage.source)
    return sentence.finding("role_unfound", leading, _stated_role(evidence))


def _is_claimed(sentence: DraftSentence, title: Title) -> bool:
    """Held in the past or now, as opposed to being the job applied for."""
    clause = sentence.parsed.clause_at(title.span)
    is_the_job = sentence.is_given(title.span) and clause.mood is not Mood.PAST
    if not title.is_held or is_the_job or sentence.parsed.find("mood.applying", clause.span):
        return False
    is_recalled = clause.mood is not Mood.PLAN and sentence.parsed.is_past_form(sentence.whole)
    return clause.is_factual or is_recalled


def _holding(sentence: DraftSentence, title: Title) -> Passage | None:
    evidence, same = sentence.evidence, _same_titles(sentence, title)
    # A supervisor may call herself a manager, but not where the card has a manager who is someone else.
    written = title.span.of(sentence.parsed.text).lower()
    namesakes = [(passage, other) for passage, other in same if other.span.of(passage.sentence.text).lower() == written]
    if held := next((passage for passage, other in namesakes or same if _is_writers(passage, other)), None):
        return held
    certificates = evidence.in_fields("certificate", "education", "award")
    if named := next((it for it in certificates if written in it.sentence.text.lower()), None):
        return named
    if title.group == "lead":
        return _leader_by_title(evidence, "my_role") or _leader_by_deed(evidence, loosely=False)
    if title.group not in _EARNED_BY_DOING:
        return None
    words = [word for word in sentence.parsed.words if word.span.overlaps(title.span)]
    fields = ("my_role",) if same else (*_ROLE_FIELDS, "title", "situation", "actions")
    return next((it for it in evidence.in_fields(*fields) if it.sentence.vocabulary.shared(words)), None)


def _same_titles(sentence: DraftSentence, title: Title) -> list[tuple[Passage, Title]]:
    written = title.span.of(sentence.parsed.text).lower()
    return [
        (passage, other)
        for passage in sentence.evidence.passages
        for other in passage.sentence.titles
        if other.group == title.group
        if title.group != OCCUPATION or other.span.of(passage.sentence.text).lower() == written
    ]


def _is_writers(passage: Passage, title: Title) -> bool:
    """Whether a title on a card is the writer's."""
    if not passage.is_personal or title.is_disowned:
        return False
    if passage.field in (*_ROLE_FIELDS, "title", "period") or title.group == "first_author":
        return True
    clause, (start, end) = passage.clause_at(title.span), title.span
    if passage.field in ("team_scope", "contribution"):
        is_marked = passage.sentence.find("roles.marked_mine", Span(max(0, start - 8), end + 8))
        return clause.actor is Actor.WRITER or bool(is_marked)
    opens_the_story = passage.field == "situation" and start < 12 and not clause.acts
    return opens_the_story or (title.is_held and passage.attribution(clause) is not Attribution.OTHERS)


def _is_out_of_reach(sentence: DraftSentence, title: Title) -> bool:
    """An occupation is a loose word, unless the card gives it to someone else or makes the writer a learner."""
    role = next(sentence.evidence.in_fields("my_role"), None)
    if role is None or sentence.parsed.find("roles.learner"):
        return False
    is_anyones = title.span.of(sentence.parsed.text).lower() in lexicon.words("roles.general")
    is_anothers = any(passage.field == "team_scope" for passage, _ in _same_titles(sentence, title))
    return is_anothers or (bool(role.sentence.find("roles.learner")) and not is_anyones)


def _is_learner(evidence: Evidence) -> bool:
    roles = list(evidence.in_fields("my_role"))
    return bool(roles) and all(role.sentence.find("roles.member") for role in roles)


def _leader_by_title(evidence: Evidence, *fields: str) -> Passage | None:
    passages = evidence.in_fields(*fields) if fields else evidence.passages
    leaders = lexicon.entry("roles.leaders").split()
    titles = ((passage, title) for passage in passages for title in passage.sentence.titles)
    return next((passage for passage, title in titles if title.group in leaders and _is_writers(passage, title)), None)


def _leader_by_deed(evidence: Evidence, *, loosely: bool) -> Passage | None:
    """Loosely, to have run or organised something counts too, where the card says what the writer's part was."""
    for passage, clause, _ in evidence.clauses[Attribution.OWN]:
        is_part = loosely and passage.field in (*_ROLE_FIELDS, "contribution") and not clause.names_others
        if not clause.negated and passage.sentence.find("roles.led" if is_part else "roles.leading", clause.span):
            return passage
    return None


def _stated_role(evidence: Evidence) -> Source | None:
    passages = [*evidence.in_fields("my_role"), *evidence.in_fields("my_scope", "team_scope")]
    return passages[0].source if passages else None
