"""Titles, and whether a sentence gives them to the writer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from geode_tui.model.finding import Span
from geode_tui.text import lexicon
from geode_tui.text.sentence.clauses import Actor, Clause

OCCUPATION = "occupation"

_MODIFIERS = re.compile(
    r" (?:(?:a|an|the|our|their|its|one of (?:the|\w+)) )?(?:[\w'’/-]+ ){0,3}?(?:and (?:the )?(?:\w+ )?)?"
)
_NO_MODIFIER = re.compile(
    r"\b(?:to|with|by|for|from|under|among|alongside|beside|in|at|on|my|when|that|told|asked"
    r"|\w+ing the|\w+ed (?:the|a|an))\b"
)
_ENDS_TITLE = re.compile(
    r"['’]s|s\b| (?:had|has|was|said|asked|suggested|told|pointed|put|requested|explained|noted|times?|to)\b"
)
_DESCRIBES_WRITER = re.compile(r"(?:[을를] 맡\S*(?: 있)?|이었|였|이)?[던은인]? (?:저는|제가|나는|내가)")
_ADNOMINAL_AND_NOUN = re.compile(
    r"\S{0,3}?(?: 주)?[은는던한인신끈] (\S+ )??(\S+?)(?:께서|에게|한테|[이가은는와과의께도])[도는]?\s"
)


@dataclass(frozen=True, slots=True)
class Title:
    span: Span
    group: str
    """Its group in roles.toml, or `OCCUPATION`."""
    is_held: bool
    """The sentence says that the writer held it."""
    is_disowned: bool
    """The sentence plainly says that someone else did."""


def find_titles(text: str, clauses: Sequence[Clause], korean: bool) -> Iterator[Title]:
    keys = {group: f"roles.titles.{group}" for group in lexicon.entry("roles.titles")} | {
        OCCUPATION: "roles.occupation"
    }
    for group, key in keys.items():
        for found in lexicon.cue(key, korean).finditer(text):
            span = Span(*found.span())
            if re.fullmatch("[A-Za-z]{2}", text[max(0, span.start - 1) : span.start + 1]) and span.start:
                continue  # the PL of CAPL
            clause = next((clause for clause in clauses if span.start < clause.span.end), clauses[-1])
            held = _held_in_korean(text, span, clause) if korean else _held_in_english(text, span, clause)
            # In 조장이던 저는 만나지 않고, the denial is not of the title.
            is_denied = clause.negated and not (korean and _DESCRIBES_WRITER.match(text, span.end))
            yield Title(span, group, held and not is_denied, _disowned(text, span, korean))


def describes_someone(text: str, end: int) -> bool:
    """Whether the Korean verb that ends about here belongs to a person after it, as in 팀장을 맡은 선배."""
    found = _ADNOMINAL_AND_NOUN.match(text, end - 1)
    nouns = (found[1], found[2]) if found else ()
    return any(
        noun and lexicon.cue("people.others", True).fullmatch(noun.rstrip().removesuffix("님")) for noun in nouns
    )


def _held_in_korean(text: str, span: Span, clause: Clause) -> bool:
    # 수석 엔지니어로: the particle may follow one more noun.
    noun = re.match(r" ?[가-힣A-Za-z]{2,5}?(?=으?로|였|이었|[을를] 맡)", text[span.end : span.end + 9])
    is_rank = span.of(text) in ("수석", "선임", "시니어", "리드", "총괄", "정규직", "헤드")
    held = lexicon.cue("roles.held_after", True).match(text, span.end + (noun.end() if noun and is_rank else 0))
    if not held:
        return False
    # In 선배를 팀장으로 모셨다 the title is the object's.
    given_to = re.search(r"(\S+?)님?[을를] \Z", text[: span.start])
    if describes_someone(text, held.end()) or (given_to and lexicon.cue("people.others", True).fullmatch(given_to[1])):
        return False
    return clause.actor not in (Actor.OTHER, Actor.TEAM) and not re.match("부터|의", text[held.end() : held.end() + 2])


def _held_in_english(text: str, span: Span, clause: Clause) -> bool:
    is_anothers = clause.actor is Actor.OTHER and not re.search(
        r"\b(?:me|I)\b", text[clause.span.start : clause.span.end + 3]
    )
    if is_anothers or _ENDS_TITLE.match(text, span.end):
        return False
    for lead_in in lexicon.cue("roles.held_before", False).finditer(text, max(0, span.start - 70), span.start):
        between = text[lead_in.end() : span.start]
        is_comparison = re.search(
            r"(?:such|same|well|long|soon|much) \Z", text[max(0, lead_in.start() - 6) : lead_in.start()]
        )
        if _MODIFIERS.fullmatch(between) and not _NO_MODIFIER.search(between) and not is_comparison:
            return True
    return False


def _disowned(text: str, span: Span, korean: bool) -> bool:
    if lexicon.cue("roles.not_held_after", korean).match(text, span.end + (not korean)):
        return True
    before = lexicon.cue("roles.not_held_before", korean).finditer(text, max(0, span.start - 30), span.start)
    return any(re.fullmatch(r" (?:\w+ ){0,3}", text[found.end() : span.start]) for found in before)
