"""English quantities: digits, number words, fractions, money and ranks."""

import re
from collections.abc import Iterator
from functools import cache

from geode_tui.model.finding import Span
from geode_tui.text import lexicon
from geode_tui.text.sentence.quantities import Quantity, fraction, measured, precision, units, whole_word
from geode_tui.text.tokens import has_hangul

_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,3} 000(?!\d)|\d{1,18})(?:\.\d{1,9})?"
_AFTER_FRACTION = re.compile(
    r" of\b| (?:the|as|that|what|its|their|our|my|and|to|in|were|was|had|less|fewer|more)\b| ?[,.;]|$"
)
_BEFORE_FRACTION = re.compile(r"\b(?:by|about|nearly|roughly|almost|than) \Z")
_AS_A_PERIOD = re.compile(r"\b(?:in|for|within|after|\d\S*) \Z")
_NOT_A_HALF = re.compile(r"(?:first|second|other|latter|back|better) \Z", re.IGNORECASE)
_AS_A_DECADE = re.compile(r"(?:\b(?:the|my|his|her|their|our|early|mid|late|0s and|0s or)[ -]|['’])\Z", re.IGNORECASE)
_TEAM_OF = re.compile(r"\b(?:team|squad|crew) of \Z", re.IGNORECASE)
_RANKED = re.compile(r"(?:placed|finished|came|ranked|took|won|placing|finishing)(?: in)? \Z", re.IGNORECASE)


@cache
def _pattern() -> re.Pattern[str]:
    def english(key: str) -> str:
        return lexicon.any_of(word for word in lexicon.entry(f"numbers.{key}") if word.isascii())

    small, ordinal = english("english"), english("english_ordinals")
    scale = "(?:dozen|hundred|thousand|million|billion|grand(?! (?:prize|final|total|slam)))"
    below_100 = rf"(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty[ -]{small}(?<!ten)|{small})"
    spelled = rf"(?:{below_100}|an?(?= {scale}))(?: {scale}(?:(?: and)? {below_100})?){{0,3}}\b"
    single = "(?:hour|day|week|month|year|decade|minute|dollar|cent|euro|gigabyte)"
    # As in "six rainless weeks".
    adjective = (
        r" (?!(?:of|per|an?|the|in|to|and|or|each|every|that|this|last|next) )[a-z]+(?<![^s]s)"
        rf"(?= (?:{single}|mile|kilo\w*|metre|meter)s\b)"
    )
    unit = lexicon.any_of(unit for unit in units() if not has_hangul(unit))
    return re.compile(
        rf"(?<![\w.#])(?:(?P<whole>{english('whole')})\b"
        rf"|(?P<top>an?|{small})[ -](?P<bottom>quarter|(?!first|second){ordinal})s?\b"
        rf"(?: of an? (?P<of>{scale}|{single}|second|mile)\b)?"
        rf"|(?P<half>half)\b(?!-)"
        rf"|(?:(?P<ordinal>{ordinal})|(?P<nth>\d{{1,4}})(?:st|nd|rd|th))\b"
        rf"|(?:(?P<vague>{english('vague')})"
        rf"|(?<![A-Za-z]-)(?P<sign>[$£€₩]|(?:usd|gbp|eur|krw) ?)?(?P<digits>{_DIGITS}|(?<!\S)\.\d{{1,9}})"
        rf"(?: ?(?P<scale>{scale}|k|bn|mn|(?(sign)[mb]|(?:(?-i:M)|(?<! )m(?= [a-z]+[^\Ws]s\b))))\b"
        r"|(?P<pence>(?-i:p))\b)?"
        rf"|(?P<spelled>{spelled})"
        rf"|(?P<article>another|an?)(?: (?:full|whole|single|entire))?(?= {single}\b(?!-(?!and-a-half))))"
        rf"(?P<and_half>[ -]and[ -]a[ -]half(?: (?P<half_of>{scale}))?)?(?P<plus>\+|-plus|-odd)?"
        rf"(?:(?:{adjective})?[ -]?(?P<unit>{unit})(?![A-Za-z]|-ends?\b)"
        r"(?P<then_half>[ -]and[ -]a[ -]half)?)?)",
        re.IGNORECASE,
    )


def find_quantities(text: str) -> Iterator[Quantity]:
    for found in _pattern().finditer(text):
        if quantity := _read(found, text[max(0, found.start() - 16) : found.start()]):
            yield quantity


def value_of(numeral: str) -> float:
    """ "two hundred and five" is 205, and "a dozen" is 12."""
    small, scales = lexicon.entry("numbers.english"), lexicon.entry("numbers.english_scales")
    total = current = 0.0
    for word in re.split("[ -]", numeral.casefold()):
        if word in ("hundred", "dozen"):
            current = (current or 1) * scales[word]
        elif word in scales:
            total, current = total + (current or 1) * scales[word], 0
        else:
            current += small.get(word, 0)
    return total + current


def _read(found: re.Match[str], before: str) -> Quantity | None:
    span, text = Span(*found.span()), found.string
    if not found[0].isascii() and not found["digits"]:
        return None  # a letter that only folds to an English one
    ordinals = lexicon.entry("numbers.english_ordinals")
    if found["whole"]:
        quantity = whole_word(span, found["whole"])
        compares = re.match(r" (?:as|the|what|that|its|our|my|their)\b", text[span.end : span.end + 7])
        if found[0].lower() in ("double", "triple", "quadruple") and not compares:
            return None
        if found[0].lower() == "twice" and not compares:
            quantity.measure, quantity.loose = "count", True
        return quantity
    if found["of"]:
        share = (value_of(found["top"]) or 1) / ordinals.get(found["bottom"].lower(), 4)
        scale = lexicon.entry("numbers.english_scales").get(found["of"].lower())
        return measured(span, share * (scale or 1), share * (scale or 1) / 10, None if scale else found["of"])
    if found["bottom"] and text.startswith(" of a point", span.end):
        return Quantity(
            span, (value_of(found["top"]) or 1) / ordinals.get(found["bottom"].lower(), 4), "bare", step=0.1
        )
    if found["bottom"]:
        is_share = _BEFORE_FRACTION.search(before) or (
            _AFTER_FRACTION.match(text, span.end) and not _AS_A_PERIOD.search(before)
        )
        bottom = ordinals.get(found["bottom"].lower(), 4)
        return fraction(span, value_of(found["top"]) or 1, bottom) if is_share else None
    if found["half"] and re.match(r" an? (?:percentage )?point", text[span.end : span.end + 20]):
        return (
            Quantity(span, 0.005, "points", 0.01, 0.001)
            if "percentage" in text[span.end :][:20]
            else Quantity(span, 0.5, "bare", step=0.1)
        )
    if found["half"]:
        return None if _NOT_A_HALF.search(before) else fraction(span, 1, 2)
    if found["ordinal"] or found["nth"]:
        value = float(found["nth"] or ordinals[found["ordinal"].lower()])
        after = text[span.end : span.end + 12]
        if re.match(r"[ -]years?\b(?! of| at| in)", after) and not before.lower().endswith(("my ", "the ")):
            return Quantity(span, value, "grade", loose=True)
        is_rank = re.match(r"[ -](?:place|prize)| (?:out )?of \d", after) or _RANKED.search(before)
        return Quantity(span, value, "rank") if is_rank and not before.endswith("in the ") else None
    is_name = re.match(r"[A-Za-z](?![a-z])|[:.]\d", text[span.end : span.end + 2]) or re.fullmatch(
        r"\d[GD]|\d{3,}p", found[0]
    )
    if re.fullmatch(r"\d+0s", found[0]) and not _is_seconds(found, before):
        return None
    is_label = not found["unit"] and before.lower().rstrip().rpartition(" ")[2] in lexicon.words("numbers.labels")
    return None if is_name or is_label else _quantity(found)


def _is_seconds(found: re.Match[str], before: str) -> bool:
    """Unlike "the 90s", "in their 20s" and a run of HTTP 500s."""
    if re.fullmatch(r"(?:[45]0|19\d|20\d)0s", found[0]) or _AS_A_DECADE.search(before):
        return False
    near = found.string[max(0, found.start() - 40) : found.end() + 20]
    return bool(lexicon.cue("figures.timing", False).search(near))


def _quantity(found: re.Match[str]) -> Quantity:
    span = Span(*found.span())
    unit = (found["sign"] or "").strip() or found["unit"]
    if found["pence"]:
        unit = "pence"
    elif unit and unit.lower() == "us" and not found[0].endswith(tuple(f"{digit}us" for digit in range(10))):
        span, unit = Span(span.start, span.end - len(" us")), None
    elif not unit and _TEAM_OF.search(found.string, max(0, span.start - 12), span.start):
        unit = None if re.match(r" [a-z]+s\b", found.string[span.end : span.end + 20]) else "people"
    if found["vague"]:
        lowest, highest = lexicon.entry("numbers.vague")[found["vague"].lower()]
        quantity = measured(span, lowest, 1, unit)
        quantity.highest = highest * quantity.unit
        return quantity
    scales = lexicon.entry("numbers.english_scales")
    if found["digits"]:
        scale = scales[found["scale"].lower()] if found["scale"] else 1
        number, step = float(re.sub("[, ]", "", found["digits"])) * scale, precision(found["digits"]) * scale
    else:
        number, step = value_of(found["spelled"] or "one"), 1.0
    if found["and_half"] or found["then_half"]:
        scale = scales.get((found["half_of"] or "").lower(), 1)
        number, step = (number + 0.5) * scale, scale / 4
    quantity = measured(span, number, step, unit)
    if unit == "times" and re.match(
        r" (?:as|the|\w+er|more|less|what)\b(?<!after)(?<!over)(?<!per)", found.string[span.end :][:16]
    ):
        quantity.measure = "fold"
    if found["plus"]:
        quantity.bound = "over"
    return quantity
