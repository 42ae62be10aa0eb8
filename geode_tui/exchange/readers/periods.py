"""Finding the dates of an entry, as written: `May - August 2022`, `2023.02. ~ 현재`, `Summer 2020, 2021`."""

import re

_YEAR = r"(?:19|20)\d\d(?!\d)"
_MONTH = (
    r"\b(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?"
    r"|Nov(?:ember)?|Dec(?:ember)?|Spring|Summers?|Fall|Autumn|Winter|early|late|mid)(?![a-z])\.?"
)
_NUMBER = r"[0-3]?\d(?!\d)"
_DAY = rf"{_NUMBER}(?:st|nd|rd|th)?"
_TWO_DIGIT_MONTH = r"(?:0[1-9]|1[0-2])(?!\d)"
_PART_OF_YEAR = r"(?:[12] ?학기|[1-4] ?분기|[상하]반기|봄|여름|가을|겨울)"
_DATE = (
    rf"(?:(?:(?:{_NUMBER}-)?{_DAY} )?{_MONTH}(?: ?{_DAY})?(?:,|[/-])? ?(?:{_YEAR}|['’‘]\d\d)|Q[1-4] {_YEAR}"
    rf"|(?:{_NUMBER}(?: ?/ ?|\.)){{1,2}}{_YEAR}|{_TWO_DIGIT_MONTH} {_YEAR}|{_YEAR}/{_YEAR}|{_YEAR} {_MONTH}(?! ?\d)"
    rf"|(?:(?:{_YEAR}|\d\d) ?년|{_YEAR}(?= {_NUMBER}월))"
    rf" {{0,2}}(?:{_NUMBER} ?월(?: {{0,2}}{_NUMBER} ?일)?|{_PART_OF_YEAR})"
    rf"|{_YEAR}(?:[ -]{_PART_OF_YEAR}| ?년| {_TWO_DIGIT_MONTH}(?= ?[~–|)-]|$))"
    rf"|{_YEAR}(?:(?: ?[./] ?|-){_NUMBER}){{1,2}}(?: {_NUMBER}\.|\.)?(?: ?\([월화수목금토일]\))?"
    rf"|\d\d\. ?[01]\d\. ?[0-3]\d\.?|2\d\.\d\.\d\d?(?= ?~)|{_YEAR}(?:\.(?= ?[~–-]))?)"
)
# These are dates only in a range.
_SHORT_DATE = (
    rf"(?:['’‘]?\d\d\.[01]\d\.?|['’‘]\d\d\.\d|[12]\d\.\d(?= ?~|\)?$)|[01]?\d/\d\d|2\d/{_TWO_DIGIT_MONTH}"
    rf"|20[0-3]\d{_TWO_DIGIT_MONTH}|{_MONTH} \d\d(?!,))(?!\d)"
)
_OPEN_END = (
    r"(?:(?:현재 )?(?:진행|재직|운영|재학|개발|근무|활동) ?중|현 ?재|지금|진행|재직"
    r"|pres(?:ent)?|current(?:ly)?|ongoing|continuing|today|ing|(?:till )?(?:date|now))"
)
_TO = r"(?: 입사)? {0,2}(?:[~∼～〜–—−‐‒ㅡ→\ufffd-]{1,2}(?: ~)?|to|until|till|through|부터) {0,2}"
_END = (
    rf"(?:(?:expected )?{_DATE}|{_SHORT_DATE}|{_NUMBER}(?:\. ?{_NUMBER})?[.월]?(?! ?[a-z가-힣])"
    rf"|{_OPEN_END}|\({_OPEN_END}\)|\[{_OPEN_END}\])(?:까지| 퇴사)?"
)
_SPAN = (
    rf"(?:(?:^|(?<=[(|] )|(?<=\())(?:since|from(?= {_YEAR}(?!{_TO}))) {_DATE}"
    rf"|{_DATE}(?:{_TO}{_END}| ?~|부터(?= ?[)|]|$)| onwards?| ?[–—-](?= ?[)|]|$))?"
    rf"|{_MONTH}(?: {_DAY})?(?:{_TO}|, | ?[/&] ?){_DATE}"
    rf"|{_SHORT_DATE}{_TO}(?:{_SHORT_DATE}|{_OPEN_END}|{_YEAR}\.{_NUMBER})"
    rf"|(?:^|(?<=\| ))2\d\.{_TWO_DIGIT_MONTH}(?: ?[~–-])?(?= ?\||$)"
    rf"|20[0-3]\d{_TWO_DIGIT_MONTH} ?~)"
)
_PERIOD = re.compile(
    rf"(?<![\d.$])(?<!\d,){_SPAN}(?:(?:, | & | and | / )(?:{_SPAN}|{_OPEN_END})){{0,5}}(?![\w%+])", re.IGNORECASE
)
_DURATION = r"(?:[총약] ?)?(?:\d+(?:\.\d)? ?(?:년|개월|주|일|yrs?|years?|mos?|months?|weeks?) ?){1,2}(?:간|이상)?"
_AFTERWARDS = re.compile(rf"[ ,·|/]*(?:\({_DURATION}\)|{_DURATION}(?=$|[)|]))")
_EMPTY_BRACKETS = re.compile(r"[(\[][ ,|]*[)\]]")
_EDGES = " \t,|/·•:–—-~"


def find_period(text: str) -> re.Match[str] | None:
    """The fullest one. A bare year counts only when it is set apart, since it may be part of a name."""
    found = [
        match for match in _PERIOD.finditer(text[:400]) if len(match[0]) > 5 or _stands_apart(match) or match[0][4:]
    ]
    return max(found, key=lambda match: len(match[0]), default=None)


def split_period(text: str) -> tuple[str, str]:
    """The period, and the text with a `|` in its place. How long it lasted follows from the dates, and goes too."""
    found = find_period(text)
    if not found:
        return "", text
    before, after = text[: found.start()], text[found.end() :]
    after = after[length.end() :] if (length := _AFTERWARDS.match(after)) else after
    if before.rstrip().endswith(("(", "[")) and (rest := re.fullmatch(r"([^()\[\]]*)[)\]](.*)", after)):
        before, after = before.rstrip()[:-1], f"{rest[1]} | {rest[2]}"
    elif after.startswith(")") and (opened := re.fullmatch(r"(.+)\(([^()]+), ?", before)):
        before, after = f"{opened[1]} | {opened[2]}", after[1:]
    parts = _EMPTY_BRACKETS.sub("", f"{before} | {after}").split("|")
    return found[0], " | ".join(filter(None, (part.strip(_EDGES).removeprefix(". ").strip() for part in parts)))


def is_duration(text: str) -> bool:
    return re.fullmatch(_DURATION, text) is not None


def _stands_apart(year: re.Match[str]) -> bool:
    before, after = year.string[: year.start()].rstrip(), year.string[year.end() :].lstrip()
    return before[-1:] in ",|([·•:–—-" and after[:1] in ",|)]·•:–—-."
