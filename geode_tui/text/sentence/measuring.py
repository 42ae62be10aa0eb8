"""What the words around a quantity say about it: its rate, its bound, its place in a change, and what it measures."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from geode_tui.model.finding import Span
from geode_tui.text import lexicon
from geode_tui.text.sentence import synonyms
from geode_tui.text.sentence.clauses import Word
from geode_tui.text.sentence.quantities import DAY, Bound, Direction, Quantity, comparable

_REACH = 60
_STATUS_CODES = (301, 302, 400, 401, 403, 404, 408, 409, 429, 500, 502, 503, 504)
_ARROW = re.compile(r"→|->|=>|⇒|➔|(?<= )>(?= )")
_RANGE = re.compile(r" ?[~–-] ?| (?:to|or) ")
_OUT_OF = re.compile(r" (?:\w+ ){0,2}(?:out of|of|in)(?: (?:the|my|our|every|its|their|those))? |/")
_AMONG = re.compile(r"(?: ?[가-힣]{1,6})? ?(?:중|가운데)(?:에서?)? (?:[가-힣]{1,6} )?|에 |당 ")
_KOREAN_FROM = re.compile(r"(?:\([^()]*\))?[가-힣]{0,3}?(?: [가-힣]{1,4}?)?(?:에서|대에서)|[^,.]{0,10}?던 ")
_KOREAN_TO = re.compile(
    r"(?:\([^()]*\))?(?: ?(?:수준|대|이내|이하|미만|안팎|정도|남짓|선|안|아래|밑|이상|가까이))?"
    r"(?:으?로|까지|[이가] [되됐])"
)
_KOREAN_BY = re.compile(r"(?:이나|나|을|를|이|가|만큼|가량|쯤|씩)?(?: (?:정도|가까이|넘게|이상|가량|남짓|만큼))? ?")
_HEDGES = (
    "(?:(?:about|around|roughly|nearly|almost|approximately|just|only|over|under|(?:more|less) than|an average of|some)"
    " |~){0,2}"
)
_SAME_UNIT = re.compile(
    rf"에서 | and |,? \(?(?:down |up )?(?:to|from|was|instead of|vs\.?|against|rather than) {_HEDGES}"
)
_PARALLEL = re.compile(r" (?:last|this|that) \w+,? (?:and|but) (?:only )?")
_FORMERLY = re.compile(r",? ?\(?(?:was|down from|up from|instead of|previously|used to be|기존|원래|이전엔?|전에는) ")
_ENGLISH_PART = re.compile(
    rf"\b(from|to|by|sav(?:ed|ing|es?)(?: \w+){{0,2}}?|fell|rose|dropped|grew|up|down"
    rf"|(?:drop|reduction|increase|rise|saving|cut|fall|gain) of) {_HEDGES}\Z",
    re.I,
)


def interpret(text: str, found: Sequence[Quantity], words: Sequence[Word], korean: bool) -> list[Quantity]:
    quantities = _with_rates(text, _joined(text, found), korean)
    _share_units(text, quantities, korean)
    by_start = {word.span.start: word for word in words}
    by_end = {word.span.end: word for word in words}
    for quantity in quantities:
        quantity.bound = _bound(text, quantity, korean)
        quantity.nouns = _nouns(text, quantity, by_start, by_end, korean)
        _place_in_change(text, quantity, korean)
        if quantity.part == "by" and quantity.span.of(text).endswith("times"):
            quantity.measure = "fold"
    _link(text, quantities, korean)
    for quantity in quantities:
        quantity.loose = quantity.loose or _is_loose(text, quantity, korean)
    return quantities


def _joined(text: str, found: Sequence[Quantity]) -> list[Quantity]:
    """1시간 30분 and "2 hours and 5 minutes" are one quantity each."""
    quantities: list[Quantity] = []
    for quantity in found:
        last = quantities[-1] if quantities else None
        is_rest = (
            last and last.measure == quantity.measure == "time" and quantity.value < last.unit <= quantity.unit * 60
        )
        if (
            last
            and is_rest
            and text[last.span.end : quantity.span.start] in ("", " ", " and ", "하고 ", "하고도 ")
            and text[last.span.start] != "하"
        ):
            last.span, last.value = Span(last.span.start, quantity.span.end), last.value + quantity.value
            last.step = quantity.step
        else:
            quantities.append(quantity)
    return quantities


@cache
def _rate_pattern(korean: bool) -> re.Pattern[str]:
    names = lexicon.any_of(name for name in lexicon.groups("numbers.per") if name.isascii() != korean)
    if korean:
        return re.compile(rf"(?<![가-힣\d])(?<!\d )({names})(?:에도?|에는)?(?: ?(?:평균|약|최대|최소|기준))*(?= |\d)")
    return re.compile(rf"(?:\b(?:per|an?|each|every) |/ ?|\b(?=\w+ly\b|annual))({names})\b", re.IGNORECASE | re.ASCII)


def _with_rates(text: str, quantities: list[Quantity], korean: bool) -> list[Quantity]:
    """Gives each quantity its "a month" or 하루 평균, which then is no duration of its own."""
    consumed = set()
    for quantity in quantities:
        start, end = quantity.span
        for rate in _rate_pattern(korean).finditer(text, max(0, start - 25), end + 35):
            gap = text[rate.end() : start] if rate.end() <= start else text[end : rate.start()]
            if quantity.span.overlaps(Span(*rate.span())) or re.search(r"[\d,;]", gap):
                continue
            if korean:
                fits = rate.end() <= start and gap.count(" ") <= (2 if len(rate[1]) == 1 else 3)
                fits = fits and not re.search("만에|동안|종일", gap)
            elif rate.end() <= start:
                fits = rate[0].lower().endswith("ly") and gap.count(" ") <= 4
            else:
                fits = gap.count(" ") <= 3 and not re.search(
                    r"\b(?:in|for|within|to|after|over|of|than|and|from|took)\b", gap
                )
            if fits:
                quantity.per = float(lexicon.groups("numbers.per")[rate[1].lower()])
                consumed.add(rate.start())
    return [quantity for quantity in quantities if quantity.span.start not in consumed]


def _share_units(text: str, quantities: Sequence[Quantity], korean: bool) -> None:
    """In 3~4시간 and "from 24 minutes to 9" one unit serves both numbers."""
    # The four of "one run in four to 2%" is no percentage.
    wholes = {it for part, it in pairwise(quantities) if _OUT_OF.fullmatch(text, part.span.end, it.span.start)}
    for first, second in pairwise(quantities):
        gap = text[first.span.end : second.span.start]
        if (first.measure == "bare") == (second.measure == "bare") or (first in wholes and second.measure == "ratio"):
            continue
        is_parallel = second.measure == "bare" and _PARALLEL.fullmatch(gap) and not korean
        is_whole = second.measure == "bare" and first.measure == "time" and " of " in gap and _OUT_OF.fullmatch(gap)
        if (
            is_parallel
            or is_whole
            or _RANGE.fullmatch(gap)
            or _ARROW.fullmatch(gap.strip())
            or _SAME_UNIT.fullmatch(gap)
        ):
            bare, full = (first, second) if first.measure == "bare" else (second, first)
            counts_a_noun = not korean and re.match(
                r" (?!to|and|in|on|by|with|over|after|for|this|last|the|per |an? )[a-z]", text[bare.span.end :][:8]
            )
            if not counts_a_noun and not full.is_fraction and (gap != " and " or bare is first):
                bare.measure, bare.unit = full.measure, full.unit
                bare.value, bare.step = bare.value * full.unit, bare.step * full.unit


def _bound(text: str, quantity: Quantity, korean: bool) -> Bound:
    start, end = quantity.span
    bounds: tuple[Bound, ...] = ("under", "over", "about")
    for bound in bounds:
        before = lexicon.cue(f"numbers.before.{bound}", korean).finditer(text, max(0, start - 20), start)
        if any(not text[found.end() : start].strip() for found in before):
            return bound
        if lexicon.cue(f"numbers.after.{bound}", korean).match(text, end if korean else end + 1):
            return bound
    return "about" if text[max(0, start - 1) : start] == "~" else quantity.bound


def _nouns(
    text: str, quantity: Quantity, by_start: dict[int, Word], by_end: dict[int, Word], korean: bool
) -> tuple[Word, ...]:
    """The run of nouns that touches the quantity: 동시 요청 200개, 41개의 쿼리, "14 boundary tests"."""
    nouns: list[Word] = []
    at = quantity.span.end
    if not korean or quantity.measure == "bare" or text[at : at + 2] == "의 ":
        at += text[at : at + 1] == "의"
        while (
            len(nouns) < 3
            and text[at : at + 1] in (" ", "-")
            and (word := by_start.get(at + 1))
            and word.kind != "verb"
        ):
            nouns.append(word)
            at = word.span.end
    if korean and not nouns:
        at = quantity.span.start - 1
        at -= text[at - 1 : at] in tuple("이가을를은는도") and at not in by_end
        while len(nouns) < 3 and (word := by_end.get(at)) and word.kind == "noun":
            nouns.insert(0, word)
            at = word.span.start - (word.span.start not in by_end)
    return tuple(nouns)


def _direction(text: str, start: int, end: int, korean: bool, last: bool = False) -> Direction | None:
    """The first (or last) word of change in a stretch of text. It is empty for one with no direction: "improved"."""
    names: dict[str, Direction] = {"down": "down", "up": "up", "changed": ""}
    found = [
        (match.start(), direction)
        for name, direction in names.items()
        for match in lexicon.cue(f"numbers.{name}", korean).finditer(text, max(0, start), end)
    ]
    return (max if last else min)(found)[1] if found else None


def _place_in_change(text: str, quantity: Quantity, korean: bool) -> None:
    start, end = quantity.span
    if korean:
        marker = _KOREAN_TO.match(text, end) or _KOREAN_BY.match(text, end)
        assert marker
        is_end = marker.re is _KOREAN_TO
        direction = _direction(text, marker.end(), marker.end() + (9 if is_end else 3), korean)
        if direction is not None:
            quantity.part, quantity.direction = "to" if is_end else "by", direction
        return
    marker = _ENGLISH_PART.search(text, max(0, start - _REACH), start)
    word = marker[1].lower() if marker else ""
    if word in ("up", "down") and lexicon.cue("figures.phrasal", korean).search(text, max(0, start - 25), start):
        word = ""
    earlier = _direction(text, start - _REACH, start, korean, last=True)
    comparative = re.match(
        r" (?:\w+er|less|more|off|increase|reduction|drop|decrease|rise|cut)\b", text[end : end + 12]
    )
    later = _direction(text, end, end + comparative.end(), korean) if comparative else None
    if later is not None:
        quantity.part, quantity.direction = "by", later
    elif word not in ("", "from") and earlier is not None and not text[max(0, start - 6) : start].endswith("up to "):
        quantity.part, quantity.direction = "to" if word == "to" else "by", earlier
    elif quantity.span.of(text).lower().startswith("halv"):
        quantity.part, quantity.direction = "by", "down"


def _link(text: str, quantities: Sequence[Quantity], korean: bool) -> None:
    """Pairs the two ends of a change, and a part with its whole."""
    for index, second in enumerate(quantities):
        earlier = [
            first for first in quantities[max(0, index - 3) : index] if comparable(first.measure, second.measure)
        ]
        if not earlier:
            continue
        first = earlier[-1]
        gap = text[first.span.end : second.span.start]
        if korean and _AMONG.fullmatch(gap) and second.value <= first.value:
            second.whole = first
        elif _OUT_OF.fullmatch(gap) and first.value <= second.value:
            first.whole = second
        elif len(gap) <= _REACH and (ends := _ends_of_change(text, first, second, korean)):
            before, after = ends
            before.part, after.part, after.start = "from", "to", before
            before.per, after.per = before.per or after.per, after.per or before.per
            after.nouns, before.nouns = after.nouns or before.nouns, before.nouns or after.nouns


def _ends_of_change(text: str, first: Quantity, second: Quantity, korean: bool) -> tuple[Quantity, Quantity] | None:
    gap = text[first.span.end : second.span.start]
    if second.is_fraction != first.is_fraction:
        return None
    if _ARROW.search(gap) and len(gap) < 30:
        # After a change that is already told, an arrow leads to its consequence: 100개로 늘림 → 429 오류.
        is_told = first.part == "to" and _direction(text, first.span.end, second.span.start, korean)
        return None if is_told or (second.part == "by" and not _ARROW.fullmatch(gap.strip())) else (first, second)
    if second.part == "by":
        return None
    if _FORMERLY.fullmatch(gap):
        return second, first
    if korean:
        is_note = gap == "에서 " and not text[second.span.end :].strip(" .")
        is_change = is_note or (_KOREAN_FROM.match(gap) and _KOREAN_TO.match(text, second.span.end))
        return (first, second) if is_change else None
    markers = [_ENGLISH_PART.search(text, max(0, it.span.start - _REACH), it.span.start) for it in (first, second)]
    words = [marker[1].lower() if marker else "" for marker in markers]
    if words == ["from", "to"]:
        return first, second
    return (second, first) if words == ["to", "from"] else None


def _is_loose(text: str, quantity: Quantity, korean: bool) -> bool:
    if quantity.part and not (quantity.part == "by" and quantity.value == 1):
        return False
    said = text[max(0, quantity.span.start - 20) : quantity.span.end + 12]
    offset = min(20, quantity.span.start)
    idioms = lexicon.cue("numbers.idioms", korean).finditer(said)
    if any(idiom.start() <= offset < idiom.end() for idiom in idioms):
        return True
    if quantity.whole:
        return False
    is_code = quantity.value in _STATUS_CODES and text[quantity.span.start :][:3].isdecimal()
    if is_code and lexicon.cue("figures.status", korean).match(text, quantity.span.start + (3 if korean else 4)):
        return True
    if quantity.is_fraction and quantity.value == 0.5:  # "the other half" is a part, of any size
        return (
            not lexicon.cue("numbers.real_half", korean).match(text, quantity.span.start) and quantity.bound == "exact"
        )
    if quantity.measure == "time":
        return quantity.value == DAY and quantity.unit == DAY
    if quantity.measure not in ("count", "people", "bare"):
        return False
    rhetorical = synonyms.stems_of("numbers.rhetorical")
    arranges = quantity.span.of(text).endswith("가지") or any(noun.stem in rhetorical for noun in quantity.nouns)
    return quantity.value in (0, 1, 2) or (arranges and quantity.value <= 4)
