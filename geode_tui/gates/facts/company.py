"""What the draft says of the employer must be in a cited company fact, and no other employer may be named."""

import re
import unicodedata
from collections.abc import Iterator

from geode_tui.gates.facts.statement import Statement
from geode_tui.gates.parsed import ParsedDraft, name_pattern
from geode_tui.model.application import company_key
from geode_tui.model.finding import Finding, Gate, Span, Trace
from geode_tui.text import technologies
from geode_tui.text.clauses import Actor, Clause, Mood, Word
from geode_tui.text.meanings import stems_of

_NOT_ADNOMINAL = re.compile(
    "(?:저는|나는|에는|서는|로는|지만|다면|으면|이면|또한|이유는|것은|곳은|점은|이런|그런|러한|동안|만큼은) $"
)
_PHRASE_BREAK = re.compile(r",| and | as well as | including | plus |(?<=[와과]) | 및 |뿐(?:만)? 아니라|물론")


def check_company(draft: ParsedDraft) -> Iterator[Finding | Trace]:
    yield from _other_employers(draft)
    for statement in draft.statements:
        yield from _check_statement(statement, employer_clauses(draft, statement), draft)


def _other_employers(draft: ParsedDraft) -> Iterator[Finding]:
    case = draft.case
    allowed = {company_key(name) for name in (case.company, *case.allowed_names)}
    for name in dict.fromkeys(case.other_companies):
        if not name.strip() or company_key(name) in allowed:
            continue
        for statement in draft.with_frame:
            text = statement.sentence.text
            own = [Span(*it.span()) for it in name_pattern(case.company).finditer(text)] if case.company.strip() else []
            for found in name_pattern(name).finditer(text):
                span = Span(*found.span())
                is_word = found[0].islower() and not name.islower()  # "toss", where Toss is the company
                is_evidenced = technologies.key(company_key(name)) in statement.support.letters
                if not (is_word or is_evidenced or any(it.start <= span.start and span.end <= it.end for it in own)):
                    yield statement.finding(
                        Gate.COMPANY, span, "company_other", replacement=case.company or None, subject=name
                    )


def employer_clauses(draft: ParsedDraft, statement: Statement) -> list[Clause]:
    """The clauses that are about the employer, and not about the writer or the world at large."""
    sentence = statement.sentence
    named = _mention(draft, statement)
    if statement.is_heading or not (named or _carries_on(draft, statement)):
        return []
    clauses = []
    for clause in sentence.clauses:
        has_name = named and clause.span.overlaps(named)
        has_boast = not draft.story_ids.intersection(statement.cited) and any(
            clause.span.overlaps(it.span) for it in sentence.boasts
        )
        if (
            clause.actor is Actor.WRITER
            and not has_name
            and not has_boast
            and not _leads_up_to(statement, clause, named)
        ):
            if not named or (sentence.korean and clause.span.start > named.start):
                break
        elif (
            named
            and clause.span.start > named.end
            and sentence.find("employer.inference", clause.span)
            and not has_boast
        ):
            break
        elif not named or clause.span.end > named.start or _leads_up_to(statement, clause, named):
            clauses.append(clause)
    return clauses


def _carries_on(draft: ParsedDraft, statement: Statement) -> bool:
    """With no name in it, a sentence may still go on about the employer: "It also…", or with its subject dropped."""
    sentence, cited = statement.sentence, statement.cited
    if draft.story_ids.intersection(cited) and not (
        statement.previous and draft.names_employer(statement.previous.text)
    ):
        return False
    if not draft.fact_ids.intersection(cited) and not (
        statement.previous and draft.names_employer(statement.previous.text)
    ):
        return False
    if (
        sentence.find("employer.is_a")
        or sentence.find("employer.reported")
        or sentence.find("employer.continued", Span(0, 24))
    ):
        return True
    is_plain_fact = all(clause.is_factual and clause.is_writers for clause in sentence.clauses)
    speaks_of_self = (
        sentence.find("people.writer") or sentence.find("mood.applying") or draft.story_ids.intersection(cited)
    )
    return not speaks_of_self and (
        bool(sentence.boasts) or (sentence.korean and is_plain_fact and bool(sentence.find("employer.doing")))
    )


def _leads_up_to(statement: Statement, clause: Clause, named: Span | None) -> bool:
    """칩을 설계하고 검침기를 납품하는 귀사: every clause of the chain describes the employer."""
    sentence = statement.sentence
    if not named or clause.span.start >= named.start or not sentence.korean or named.start < 2:
        return False
    is_adnominal = unicodedata.normalize("NFD", sentence.text[named.start - 2]).endswith("ᆫ")
    if not is_adnominal or _NOT_ADNOMINAL.search(sentence.text, 0, named.start):
        return False
    chain = [it for it in sentence.clauses if clause.span.start <= it.span.start and it.span.end <= named.start]
    return all(re.search("[고며],?$", it.span.of(sentence.text)) for it in chain)


def _mention(draft: ParsedDraft, statement: Statement) -> Span | None:
    sentence = statement.sentence
    # In a story, "the company" is a past employer and "you" is anyone.
    in_story = draft.story_ids.intersection(statement.cited) and not draft.fact_ids.intersection(statement.cited)
    return draft.names_employer(sentence.text) or sentence.find("employer.addressed" if in_story else "employer.named")


def _check_statement(statement: Statement, clauses: list[Clause], draft: ParsedDraft) -> Iterator[Finding | Trace]:
    sentence, support = statement.sentence, statement.support
    named = _mention(draft, statement)
    for boast in sentence.boasts if clauses else ():
        clause = sentence.clause_at(boast.span)
        is_near = named and min(abs(boast.span.start - named.end), abs(named.start - boast.span.end)) <= 20
        if clause in clauses and (
            clause.mood is not Mood.PLAN or (is_near and _describes(statement, boast.span, named))
        ):
            is_given = boast.span.of(sentence.text).lower() in statement.given.letters
            if not support.showing(boast.kind) and not is_given:
                yield statement.finding(Gate.COMPANY, clause.span, "company_unsupported", support.nearest(clause.words))
                return
    for clause in clauses:
        stated = _stated_part(statement, clause, named)
        if stated is None or not statement.is_comparable:
            continue
        nearest = support.nearest([word for word in clause.words if stated.overlaps(word.span)])
        # "The role at X offers…" is as often a figure of speech as a fact.
        needed = (
            3 if named and sentence.find("employer.in_passing", Span(max(0, named.start - 16), named.end + 14)) else 2
        )
        if any(_is_invented(statement, clause, phrase, needed) for phrase in _phrases(sentence.text, stated)):
            yield statement.finding(Gate.COMPANY, clause.span, "company_unsupported", nearest)
        elif nearest and nearest.card_id in draft.fact_ids:
            yield statement.trace(Gate.COMPANY, clause.span, nearest)


def _describes(statement: Statement, span: Span, named: Span | None) -> bool:
    """In a plan, 업계 1위인 귀사 describes the employer, but 귀사를 업계 1위로 is a hope."""
    if named is None:
        return False
    return span.end <= named.start if statement.sentence.korean else span.start >= named.end


def _stated_part(statement: Statement, clause: Clause, named: Span | None) -> Span | None:
    """The part of the clause that states something, leaving out the writer's feelings and plans about it."""
    sentence = statement.sentence
    if clause.negated and not (
        named
        and named.start < clause.span.end
        and clause.mood is not Mood.THOUGHT
        and not sentence.find("employer.contrast", clause.span)
    ):
        return None
    if impression := sentence.find("employer.impression", clause.span):
        return None if sentence.korean else Span(clause.span.start, impression.start)
    if sentence.korean:
        if reported := sentence.find("employer.reported", clause.span):
            return Span(clause.span.start, reported.start + 1)
        if named and _leads_up_to(statement, clause, named):
            is_all = clause.span.end <= named.start or (clause.is_factual and not clause.is_writers)
            return clause.span if is_all else Span(clause.span.start, named.start)
        is_subject = (
            named and re.match("[은는이가의]|에서?는", sentence.text[named.end :]) and named.start < clause.span.end
        )
        return (
            clause.span
            if clause.is_factual and (is_subject or not named) and clause.actor is not Actor.WRITER
            else None
        )
    if clause.actor is Actor.WRITER or not clause.is_factual:
        if not named or not clause.span.overlaps(named):
            return None
        if re.match(r"['’]s ", sentence.text[named.end :]) or named.of(sentence.text).lower() == "your":
            return None if clause.mood is Mood.PLAN else Span(named.end, clause.span.end)
        return (
            Span(named.end, clause.span.end)
            if sentence.text[: named.start].endswith(("that ", "how ", "way "))
            else None
        )
    return clause.span


def _phrases(text: str, span: Span) -> Iterator[Span]:
    start = span.start
    for found in _PHRASE_BREAK.finditer(text, *span):
        yield Span(start, found.start())
        start = found.end()
    yield Span(start, span.end)
    yield span


def _is_invented(statement: Statement, clause: Clause, phrase: Span, needed: int) -> bool:
    def counts(word: Word) -> bool:
        return phrase.overlaps(word.span) and word.stem not in stems_of("employer.plain") and not word.plain

    known = [word for word in statement.known_words(phrase) if counts(word) and word not in statement.given]
    new = [word for word in statement.new_words(clause) if counts(word)]
    nouns = {word.stem for word in new if word.kind == "noun"}
    return len(nouns) >= needed and len(new) >= sum(
        2 if statement.support.vocabulary.has_stem(word) else 1 for word in known
    )
