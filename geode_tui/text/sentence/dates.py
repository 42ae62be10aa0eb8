"""Years, months, days and times of day, and the length of a period."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from geode_tui.model.finding import Span
from geode_tui.text.sentence.quantities import DAY, MONTH

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_ENGLISH_HOURS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_KOREAN_HOURS = "한 두 세 네 다섯 여섯 일곱 여덟 아홉 열 열한 열두".split()  # noqa: SIM905
_WEEKDAYS = "mon tue wed thu fri sat sun 월 화 수 목 금 토 일".split()  # noqa: SIM905
_WEEKDAY = re.compile(
    r"\b(mon|tue|wed|thu|fri|sat|sun)(?:(?:s|nes|rs|ur)?days?|(?-i:(?<=[MTWFS]..))s?\b)|([월화수목금토일])요일",
    re.IGNORECASE | re.ASCII,
)
_YEAR = r"(?:19|20)\d\d"
_MONTH = r"(?:1[0-2]|0?[1-9])"
_SHORT_MONTH = r"(?:1[0-2]|0[1-9]|(?<=['’]\d\d\.)[1-9])"
_DAY = r"(?:3[01]|[12]\d|0?[1-9])"
_NAME = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?"
    r"|Nov(?:ember)?|Dec(?:ember)?|january|february|april|june|july|august|september|october|november|december)"
)
_ORDINAL = "(?:st|nd|rd|th)?"
_HOUR = r"(?<![\d.:가-힣])(?P<hour>2[0-4]|[01]?\d"
_SPOKEN_HOUR = rf"\b(?P<hour>1[0-2]|[1-9]|{'|'.join(_ENGLISH_HOURS)})"
# Where two forms overlap, the earlier one is taken.
_FORMS = [
    re.compile(form, re.ASCII)
    for form in (
        rf"(?<![\d.,])(?P<year>{_YEAR})(?:\. ?|[/-])(?P<month>{_MONTH})(?:(?:\. ?|[/-])(?P<day>{_DAY}))?(?![\d%])",
        # Two digits are a year only in a range: 21.03~23.02, '21.3 - '23.2, 24.07~현재.
        rf"(?<![\d.,])(?P<year>[0-3]\d)\.(?P<month>{_SHORT_MONTH})"
        rf"(?=\.? ?[~–-] ?(?:['’]?[0-3]\d\.{_MONTH}(?![\d%])|현재|재직|$))",
        rf"(?:(?<=\.\d\d[~–-])|(?<=\.\d\d [~–-] )|(?<=['’]))(?P<year>[0-3]\d)\.(?P<month>{_SHORT_MONTH})(?![\d%])",
        rf"(?<![\d.,])(?:(?P<year>{_YEAR}|\d\d)년 ?)?(?P<month>{_MONTH}) ?월(?: ?(?P<day>{_DAY})일(?!간| 동안| 만))?",
        rf"(?<![\d.,])(?P<month>{_MONTH})(?= ?[~–-] ?{_MONTH} ?월)",
        r"(?<![\d.,])(?P<year>[12]\d)년"
        r"(?= ?(?:봄|여름|가을|겨울|[상하]반기|[1-4]분기|[12]학기|[초말](?![가-힣])|[초말][에부까]))",
        r"(?<=\b20\d\d[–/-])(?P<year>[1-3]\d)\b(?![–/.-]\d)",
        rf"\b(?P<day>{_DAY}){_ORDINAL} (?:of )?(?P<name>{_NAME})\b(?:,? (?P<year>{_YEAR})\b)?",
        rf"\b(?!May (?:I|we)\b)(?P<name>{_NAME})\b(?:\.? (?P<day>{_DAY}){_ORDINAL}\b(?![,.]?\d| [a-z]+s\b|%))?"
        rf"(?:(?:,| of)? (?P<year>{_YEAR})\b)?",
        rf"(?:(?<=\b[Ii]n )|(?<=ince |ntil |arly |late |mmer |ring ))(?P<year>{_YEAR})\b(?![.,]\d)",
        rf"(?<![\d.,$£€])(?P<year>{_YEAR})"
        r"(?:년도?|학년도|(?= [상하]반기)|(?![\w%]|[.,]\d| ?[가-힣]| (?!was|is|as)[a-z]+s\b))",
        rf"{_HOUR})(?=(?: ?[~–-] ?| to )[012]?\d(?: ?[ap]\.?m\b|시(?![가-힣](?<![에부까쯤경]))))",
        rf"{_HOUR})(?::(?P<minute>[0-5]\d)(?: ?[ap]\.?m\b)?| ?[ap]\.?m\b| o'clock)",
        rf"{_HOUR}|{'|'.join(_KOREAN_HOURS[::-1])}) ?시(?![가-힣](?<![에부까쯤경였가를는의면이반입로]))"
        r"(?: ?(?P<minute>\d\d?)분| ?(?P<half>반))?",
        rf"(?:(?<=\bat )|(?<=until | till )){_SPOKEN_HOUR}"
        r"(?=[,.](?!\d)|$| (?:and|but|in the|at night|that|the|on|every|each)\b)",
        rf"{_SPOKEN_HOUR}(?= in the (?:morning|evening|afternoon)| on \w+ (?:morning|evening)| at night| o'clock)",
        r"(?P<hour>\bnoon\b|\bmidnight\b|정오|자정)",
    )
]
_SHORT_END = re.compile(rf"\.? ?[~–-] ?(?P<month>{_MONTH})(?![\d.])")
_OPEN_END = re.compile(
    r"현재|진행|재직|지금|present|now|ongoing|current|today|since|continu|\bing\b|till date"
    r"|^from [^~–-]{4,9}$|(?:[~–-]|부터|\bpres\.?)\s*$|(?:운영|개발|활동|근무|재학) ?중",
    re.IGNORECASE,
)
_PERIOD_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"\b(?P<month>{_NAME})\.?(?:,? ?|[/-])(?:['’‘](?=\d\d\b))?(?P<year>{_YEAR}|(?<=['’‘])\d\d)\b",
        rf"\b(?P<year>{_YEAR}) (?P<month>{_NAME})\b\.?",
        rf"(?<![\d./-])(?<!\d\. )(?P<month>{_MONTH})(?: ?/ ?|\.)(?P<year>{_YEAR})\b(?!\.\d)",
        rf"(?<![\d./-])(?P<year>{_YEAR})(?: 년 ?| [./] | (?=\d\d\b)|)(?P<month>{_MONTH})(?: ?월|(?![\d년]))",
        rf"(?<![\d./])(?<!\d\. )['’‘]?(?P<year>[0-3]\d)\. ?(?P<month>{_MONTH})\. ?[0-3]\d\b\.?",
        rf"(?:^|(?<=[~–-])|(?<=[~–-] ))['’‘]?(?P<year>[12][3-9]|2\d)\.(?P<month>{_MONTH})(?![\d%])",
        rf"^(?P<year>[01]\d)\.(?P<month>{_SHORT_MONTH})(?= ?[~–-] ?{_YEAR})",
    )
]
_RESPELLINGS = [
    (re.compile(form), plain)
    for form, plain in (
        (r"(?<=\d{6})-(?=\d{6})|(?<=/\d{4}) ?-(?=\d)| onwards", " ~ "),
        (r"(?<=[a-z]\.)(?=\d\d?,)|(?<=\d,)(?=\d{4})", " "),
        (r"(?<=\d{4}) ?(?=봄|여름|가을|겨울)", "년 "),
        (r"(?<=\d)\.$", ""),
    )
]
_SHORT_SLASHED = re.compile(rf"(?<![\d/])(?P<month>{_MONTH})/(?P<year>\d\d)(?![\d/])")


@dataclass(frozen=True, slots=True)
class Date:
    span: Span
    year: int | None = None
    month: int | None = None
    day: int | None = None
    hour: float | None = None
    """On a twelve-hour clock, since 오후 and "pm" are often left out."""

    def covers(self, other: "Date") -> bool:
        """Whether this says all that `other` says."""
        pairs = zip(
            (self.year, self.month, self.day, self.hour), (other.year, other.month, other.day, other.hour), strict=True
        )
        return all(theirs is None or ours == theirs for ours, theirs in pairs)


@dataclass(frozen=True, slots=True)
class Period:
    first: int
    """Months since the year 0."""
    last: int
    is_exact: bool
    """Both ends name their month."""

    @property
    def months(self) -> int:
        return self.last - self.first + 1

    def includes(self, date: Date) -> bool:
        if date.day is not None or date.hour is not None:
            return False
        months = range(self.first, min(self.last, self.first + 1200) + 1)
        return any(date.year in (None, at // 12) and date.month in (None, at % 12 + 1) for at in months)


def find_dates(text: str) -> list[Date]:
    dates: list[Date] = []
    taken: set[int] = set()
    for form in _FORMS:
        for found in form.finditer(text):
            if taken.isdisjoint(range(*found.span())):
                taken.update(range(*found.span()))
                dates += _dates(found)
                taken.update(range(*dates[-1].span))
    return sorted(dates, key=lambda date: date.span)


def find_weekdays(text: str) -> list[tuple[Span, int]]:
    """Each day of the week that is named, counted from Monday as 0."""
    return [(Span(*it.span()), _WEEKDAYS.index((it[1] or it[2]).lower()) % 7) for it in _WEEKDAY.finditer(text)]


def read_period(text: str) -> Period | None:
    """2025.03~2025.06, "Mar-Jun 2025" and the like."""
    for form, plain in _RESPELLINGS:
        text = form.sub(plain, text)
    text = _with_plain_months(re.sub(r"\b[A-Z]{3,9}\b", lambda word: word[0].title(), text))
    dates = [date for date in find_dates(text) if date.hour is None]
    year = next((date.year for date in dates if date.year), None)
    if year is None:
        return None
    if len(dates) > 2 and all(date.year for date in dates):  # Several spells, of which the latest may come first.
        dates.sort(key=lambda date: (date.year, date.month or 6))
    first, last = dates[0], dates[-1]
    start = (first.year or year) * 12 + (first.month or 1) - 1
    end = (last.year or year) * 12 + (last.month or 12) - 1
    if _OPEN_END.search(text):
        return Period(start, start + 1200, is_exact=False)
    return Period(start, end if end >= start else end + 12, is_exact=bool(first.month and last.month))


def _with_plain_months(period: str) -> str:
    """Forms that in a sentence could be anything, but in a period are a year and its month."""
    is_by_year = re.search(r" to |[A-Za-z]{3}", period) or re.fullmatch(r"\d+/[1-3]\d ?[–—-] ?\d+/[1-3]\d", period)
    for form in (*_PERIOD_FORMS, *[_SHORT_SLASHED] * bool(is_by_year)):
        period = form.sub(_plain_month, period)
    return period


def _plain_month(found: re.Match[str]) -> str:
    year, month = int(found["year"]), found["month"]
    year += 0 if year > 99 else 2000 if year < 60 else 1900
    return f"{year}.{int(month) if month.isdigit() else _MONTHS.index(month[:3].lower()) + 1:02}"


def _dates(found: re.Match[str]) -> Iterator[Date]:
    parts = found.groupdict()
    if "hour" in parts:
        yield Date(Span(*found.span()), hour=_hour(parts))
        return
    year, month, day = (int(parts[name]) if parts.get(name) else None for name in ("year", "month", "day"))
    if parts.get("name"):
        month = _MONTHS.index(parts["name"][:3].lower()) + 1
    if year is not None and year < 100:
        year += 2000
    yield Date(Span(*found.span()), year, month, day)
    if year and parts.get("month") and not day and (end := _SHORT_END.match(found.string, found.end())):
        yield Date(Span(*end.span()), None, int(end["month"]))


def _hour(parts: dict[str, str]) -> float:
    written = parts["hour"] or ""
    names = _ENGLISH_HOURS if written.isascii() else _KOREAN_HOURS
    hour = int(written) if written.isdigit() else names.index(written) + 1 if written in names else 0
    return hour % 12 + (30 if parts.get("half") else int(parts.get("minute") or 0)) / 60


def spans_of_time(text: str, dates: Sequence[Date]) -> Iterator[float]:
    """The seconds from one date, hour or weekday in a text to another, with and without both ends."""
    for first, last in combinations(dates[:4], 2):
        if first.hour is not None and last.hour is not None:
            yield (last.hour - first.hour) % 12 * 3600
        elif first.month and last.month and first.day and last.day:
            days = round((last.month - first.month) % 12 * 30.4) + last.day - first.day
            yield from (days * DAY, (days + 1) * DAY)
        elif first.month and last.month:
            years = (last.year - first.year) * 12 if first.year and last.year else 12 * (last.month < first.month)
            yield from ((years + last.month - first.month + ends) * MONTH for ends in (0, 1))
        elif first.year and last.year:
            yield from ((last.year - first.year + ends) * 12 * MONTH for ends in (0, 1))
    weekdays = [day for _, day in find_weekdays(text)]
    if len(weekdays) > 1:
        days = (weekdays[-1] - weekdays[0]) % 7
        yield from (count * DAY for count in (len(weekdays), days, days + 1))
