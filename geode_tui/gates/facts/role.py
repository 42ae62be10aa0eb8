"""A title, or the leading of others, must be one that the cards give the writer."""

from collections.abc import Iterator

from geode_tui.gates.facts.statement import Statement
from geode_tui.gates.facts.support import Passage, Standing, Support
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.finding import Finding, Gate, Source, Span, Trace
from geode_tui.text.clauses import Actor, Clause, Mood
from geode_tui.text.roles import OCCUPATION, Title

_ROLE_FIELDS = ("my_role", "my_scope", "statements")
_LEADERS = ("lead", "manager", "president", "founder", "director", "department_head", "store_manager", "organiser")


def check_roles(draft: ParsedDraft) -> Iterator[Finding | Trace]:
    for statement in draft.statements:
        sentence = statement.sentence
        for title in sentence.titles:
            if title.is_held and _is_past_role(statement, title):
                yield from _check_title(statement, title)
        for clause in sentence.clauses:
            if clause.happened and clause.is_writers and (span := sentence.find("roles.leading", clause.span)):
                yield from _check_leading(statement, clause, span)


def _is_past_role(statement: Statement, title: Title) -> bool:
    sentence = statement.sentence
    clause = sentence.clause_at(title.span)
    if sentence.find("mood.applying") or (
        title.span.of(sentence.text).lower() in statement.given.letters and clause.mood is not Mood.PAST
    ):
        return False
    return clause.is_factual or (clause.mood is Mood.THOUGHT and not statement.cites_nothing)


def _check_title(statement: Statement, title: Title) -> Iterator[Finding | Trace]:
    support, written = statement.support, title.span.of(statement.sentence.text).lower()
    same = [
        (passage, other)
        for passage in support.passages
        for other in passage.sentence.titles
        if other.group == title.group
        and (title.group != OCCUPATION or other.span.of(passage.sentence.text).lower() == written)
    ]
    held = next((passage for passage, other in same if _is_writers(passage, other)), None)
    if not held and title.group == "lead":
        held = _leadership(support, by_deed=False) or _led_people(support)
    if not held and title.group in (OCCUPATION, "teacher", "organiser", "founder"):
        words = [word for word in statement.sentence.words if word.span.overlaps(title.span)]
        fields = ("my_role",) if same else (*_ROLE_FIELDS, "title", "situation", "actions")
        held = next((it for it in support.in_fields(*fields) if it.sentence.vocabulary.shared(words)), None)
    if held:
        yield statement.trace(Gate.ROLE, title.span, held.source)
    elif title.group != OCCUPATION or _is_anothers(statement, title, [passage for passage, _ in same]):
        yield statement.finding(Gate.ROLE, title.span, "role_title", _stated_role(support))


def _is_anothers(statement: Statement, title: Title, passages: list[Passage]) -> bool:
    """An occupation is a loose word, unless the card gives that very one to someone else, or makes the writer a learner."""
    role = next(statement.support.in_fields("my_role"), None)
    if role is None or statement.sentence.find("roles.learner"):
        return False
    is_general = title.span.of(statement.sentence.text).lower() in ("developer", "engineer", "엔지니어")
    is_general = is_general and not statement.sentence.find("roles.employed")
    return any(it.field == "team_scope" for it in passages) or (
        bool(role.sentence.find("roles.learner")) and not is_general
    )


def _is_writers(passage: Passage, title: Title) -> bool:
    if passage.is_employers or title.is_disowned:
        return False
    if passage.field in ("my_role", "statements", "title", "period"):
        return True
    standing = passage.standing_at(title.span)
    if (
        passage.field == "my_scope"
        or (passage.clause_at(title.span).actor is Actor.WRITER
        and passage.field in ("contribution", "team_scope"))
    ):
        return True
    opens = title.span.start < 12 and passage.field == "situation" and not passage.sentence.clause_at(title.span).acts
    return (
        opens
        or (title.is_held and standing is not Standing.OTHERS)
        or bool(passage.sentence.find("roles.marked_mine", Span(max(0, title.span.start - 8), title.span.end + 8)))
    )


def _check_leading(statement: Statement, clause: Clause, span: Span) -> Iterator[Finding | Trace]:
    sentence, support = statement.sentence, statement.support
    leads_people = sentence.find("roles.followers", clause.span)
    shown = _leadership(support, by_deed=True)
    if shown:
        yield statement.trace(Gate.ROLE, span, shown.source)
        return
    nouns = [word for word in clause.concrete if word.kind == "noun" and not word.span.overlaps(span)]
    # To lead one's own task is only to do it.
    if leads_people or not nouns or len(support.own.shared(nouns)) * 2 <= len(nouns):
        yield statement.finding(Gate.ROLE, clause.span, "role_leading", _stated_role(support))


def _leadership(support: Support, by_deed: bool) -> Passage | None:
    for passage in support.passages:
        if any(title.group in _LEADERS and _is_writers(passage, title) for title in passage.sentence.titles):
            if by_deed or passage.field == "my_role":
                return passage
    own = support.clauses[Standing.OWN] if by_deed else []
    for passage, clause, _ in own:
        cue = "roles.led" if passage.field in (*_ROLE_FIELDS, "contribution") else "roles.leading"
        if not clause.negated and not clause.names_others and passage.sentence.find(cue, clause.span):
            return passage
    return _led_people(support)


def _led_people(support: Support) -> Passage | None:
    own = support.clauses[Standing.OWN]
    return next(
        (it for it, clause, _ in own if not clause.negated and it.sentence.find("roles.leading", clause.span)), None
    )


def _stated_role(support: Support) -> Source | None:
    passages = [*support.in_fields("my_role"), *support.in_fields("my_scope", "team_scope")]
    return passages[0].source if passages else None
