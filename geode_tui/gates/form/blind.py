"""In blind hiring, the answer does not say who the applicant is."""

import re
from collections.abc import Iterator
from typing import Literal

from geode_tui.gates.parsed import ParsedDraft
from geode_tui.gates.prose import matches, wording
from geode_tui.gates.rules import RULES
from geode_tui.model.finding import Finding, Span
from geode_tui.strings import t
from geode_tui.text import lexicon
from geode_tui.text.draft.layout import kind_at
from geode_tui.text.overlaps import TakenSpans
from geode_tui.text.privacy.private_terms import find_terms
from geode_tui.text.sentences import split_sentences

_Lead = tuple[Literal["block", "warn"], str, Span]

_SCHOOL_SUFFIX = re.compile(r" ?(?:여자)?(?:대학교|대학원|대학|고등학교)$| (?:university|college|high school)$", re.I)
_KOREAN_SCHOOL = re.compile(r"(?<![가-힣])[가-힣]{2,6}?(?:대학교|고등학교|대|여고)(?=[ 에를의와]|생|$)")
_ENGLISH_SCHOOL = re.compile(r"\b(?:[A-Z][a-z]+ ){1,3}(?:University|College|High School)\b|\bUniversity of [A-Z][a-z]+")
_CAMPUS = re.compile(r"(?:The )?(.*University.*?)(?: at |, | ?[–-] ?)([A-Z][a-z]+(?: [A-Z][a-z]+)?)")
# No word of it has a topic or subject particle, so the main clause loses nothing that it needs.
_OPENING_ASIDE = re.compile(
    r"(?:[가-힣]+(?:(?<![은는이가도고며])|(?<=시는)) ){1,6}?"
    r"(?:보며|보면서|덕분에|덕에|영향으로|밑에서|슬하에서),? (?=[가-힣]+ [가-힣])"
)


def check_blind(draft: ParsedDraft) -> Iterator[Finding]:
    if not draft.case.blind:
        return
    reported = TakenSpans(draft.text)
    leads = [*_names(draft), *_schools(draft), *_statements(draft.text)]
    for severity, topic, span in sorted(leads, key=lambda lead: lead[0] != "block"):
        if reported.take(span):
            what = t(f"structure.personal.{topic}")
            message = t("structure.blind" if severity == "block" else "structure.blind_hint", what=what)
            rule, aside = RULES["blind_stated" if severity == "block" else "blind_hint"], _aside(draft.text, span)
            yield rule.finding(aside or span, message, t("structure.blind_fix"), replacement="" if aside else None)


def _aside(text: str, span: Span) -> Span | None:
    """The clause around `span`, if the sentence stays whole without it: 가게를 하시던 아버지를 보며 …."""
    start = next((it.start for it in split_sentences(text) if it.overlaps(span)), span.start)
    clause = _OPENING_ASIDE.match(text, start)
    return Span(*clause.span()) if clause and span.end <= clause.end() else None


def _names(draft: ParsedDraft) -> Iterator[_Lead]:
    name = draft.case.applicant.name
    words = name.split()
    for mention in find_terms(draft.text, [name, " ".join(reversed(words))]):
        # 이상 is a name, and the start of 이상하다.
        is_word = len(name) < 3 and not re.match(r"입니다|이?라고|\s*(?:$|올림|드림)", draft.text[mention.span.end :])
        yield "warn" if is_word else "block", "name", mention.span
    for mention in find_terms(draft.text, [word for word in words if len(words) > 1 and len(word) > 1]):
        if draft.text[mention.span.start].isupper():
            yield "block" if kind_at(draft.case.draft, mention.span.start) == "name" else "warn", "name", mention.span
    for mention in find_terms(draft.text, draft.case.applicant.contacts):
        yield "warn", "name", mention.span


def _schools(draft: ParsedDraft) -> Iterator[_Lead]:
    attended = [it.organisation for it in draft.case.background if it.kind == "education" and it.organisation]
    schools = [name for school in (*draft.case.applicant.schools, *attended) for name in _spellings(school)]
    employer = [mention.span for mention in find_terms(draft.text, [draft.case.company])]
    stems = {_SCHOOL_SUFFIX.sub("", school) for school in schools} - {"한국", "국민", "중앙"}
    initials = ("".join(re.findall(r"\b[A-Z]", school)) for school in schools if school.isascii())
    stems |= {it for it in initials if len(it) > 2}
    for mention in find_terms(draft.text, {*schools, *(stem for stem in stems if len(stem) > 1)}):
        if not any(mention.span.overlaps(span) for span in employer):
            # 한빛대회 and 한빛고객 only begin like 한빛대 and 한빛고.
            runs_on = re.match(
                r"대[회표로리상비]|고[객민도속]", draft.text[mention.span.end - 1 : mention.span.end + 1]
            )
            yield "block" if mention.term in schools and not runs_on else "warn", "school", mention.span
    for match in _ENGLISH_SCHOOL.finditer(draft.text):
        is_own = wording("blind.attending", "").search(draft.text[: match.start()][-50:])
        yield "block" if is_own else "warn", "school", Span(*match.span())
    for match in _KOREAN_SCHOOL.finditer(draft.text):
        span = Span(*match.span())
        if wording("blind.attending", match[0]).match(draft.text, span.end) and not any(map(span.overlaps, employer)):
            # The analyser knows 계산대 and 군부대 as common nouns, and a school's name as none.
            is_common = [token.tag for token in draft.tokenise([match[0]])[0]] == ["NNG"]
            if not (is_common or wording("blind.no_school", match[0]).fullmatch(match[0])):
                yield "block", "school", span


def _spellings(school: str) -> list[str]:
    """The name as given, without a department after it, and as people shorten it."""
    bare = re.sub(r"(?<=학교)\s.*|\s*[,(].*", "", school.strip())
    endings = [(long, short) for long, short in lexicon.entry("blind.short_forms").items() if bare[1:].endswith(long)]
    # Of "Lake State University", "Lake State" is enough; of "Harbor College", "Harbor" is only a hint.
    short = [stem] if " " in (stem := _SCHOOL_SUFFIX.sub("", bare)) else []
    if campus := _CAMPUS.fullmatch(school.strip()):  # "UT Austin"
        short.append(f"{''.join(re.findall('[A-Z]', campus[1]))} {campus[2]}")
    return [school, bare, *short, *(bare.removesuffix(long) + short for long, short in endings)]


def _statements(text: str) -> Iterator[_Lead]:
    for topic in lexicon.entry("blind.stated"):
        for match in matches(f"blind.stated.{topic}", text):
            of_another = wording("blind.someone_else", match[0]).match(text[match.end() : match.end() + 30].lstrip())
            if topic == "family" or not of_another:
                yield "block", topic, Span(*match.span())
    for topic in lexicon.entry("blind.hinted"):
        for hint in matches(f"blind.hinted.{topic}", text)[:1]:
            yield "warn", topic, Span(*hint.span())
