"""Which column holds which field, going by its values as well as its header."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from geode_tui.exchange.labels import header_key
from geode_tui.exchange.sheets.columns import Field, guess_columns
from geode_tui.exchange.sheets.dates import Dates
from geode_tui.exchange.sheets.outcomes import meaning_of, names_outcome
from geode_tui.exchange.sheets.table import Row, is_among, is_blank
from geode_tui.model.application import company_key, name_key
from geode_tui.text import lexicon

_SAMPLE = 30
_MOST = 0.6
_BRACKETED = re.compile(r"\[(.+?)\] ?(.+)")
_PARTED = re.compile(r"(.+?)(?: [-–—/|@] | at |: |_)(.+)")


@dataclass(frozen=True)
class _Column:
    header: str
    values: list[str]
    is_sparse: bool

    def share(self, fits: Callable[[str], object]) -> float:
        return sum(bool(fits(value)) for value in self.values) / max(len(self.values), 1)

    def says(self, key: str) -> bool:
        return _has_word(self.header, key)


def infer_columns(headers: list[str], body: list[Row]) -> dict[Field, int]:
    """A known header decides, unless its values belie it. The other fields go to columns whose values fit."""
    columns = [_column(header, [row.cell(at) for row in body]) for at, header in enumerate(headers)]
    found = guess_columns(["" if _is_ticks(column) else column.header for column in columns])
    if not found:
        return found  # This may be a first row of data, which a guess would swallow.
    for field, fit in _FITS.items():
        if field in found and (field not in _BELIED or not _belies(field, columns[found[field]])):
            continue
        free = {at: fit(column) for at, column in enumerate(columns) if at not in found.values()}
        if free and max(free.values()) >= _MOST:
            found[field] = max(free, key=free.__getitem__)
    return found


def _column(header: str, cells: list[str]) -> _Column:
    filled = [cell for cell in cells if not is_blank(cell)]
    sample = filled[:_SAMPLE]
    header, *values = (unicodedata.normalize("NFC", text).strip() for text in [header, *sample])
    return _Column(header, values, is_sparse=len(filled) < len(cells) / 4)


def _is_ticks(column: _Column) -> bool:
    """Under Applied or Follow-up, yes and no are neither dates nor statuses."""
    may_ask = guess_columns([column.header]).keys() & {"status", "applied_at", "follow_up"}
    return bool(may_ask) and column.share(lambda text: is_among(text, "yes") or is_among(text, "no")) == 1


def _belies(field: Field, column: _Column) -> bool:
    """State may hold CA and NY, and 공고 a posting's title."""
    return bool(column.values) and not column.share(_BELIED[field])


def _has_word(text: str, key: str) -> bool:
    latin = set(re.findall(r"[a-z]+", text[:200].casefold()))
    return any(word in latin if word.isascii() else word in text for word in lexicon.words(f"columns.{key}"))


def _is_link(text: str) -> bool:
    return bool(re.fullmatch(r"(?:https?://|www\.)\S+", text))


def _links(column: _Column) -> float:
    # A company's own site is the same for all its postings, and a profile belongs to a person.
    other = re.search(
        r"site|home|profile|contact|recruiter|resume|홈페이지|담당자|이력서", column.header, re.IGNORECASE
    )
    return 0 if other or column.is_sparse else column.share(_is_link)


def _statuses(column: _Column) -> float:
    return 0 if names_outcome(column.header) else column.share(meaning_of)


def _results(column: _Column) -> float:
    """A second column of status words, such as Response, if it tells of an ending."""
    ends = column.share(lambda text: (word := meaning_of(text)) and word.status in ("rejected", "offer"))
    return _statuses(column) if ends else 0


def _dates(field: Field) -> Callable[[_Column], float]:
    dates = Dates(korean=False, order="month-first"), Dates(korean=False, order="day-first")

    def fit(column: _Column) -> float:
        if not column.says(f"vague.{field}") or names_outcome(column.header):
            return 0
        return column.share(lambda text: re.search(r"\D", text) and any(it.reading_of(text) for it in dates))

    return fit


def _positions(column: _Column) -> float:
    is_prose = column.share(lambda text: len(text) > 80 or re.search(r"\.(?:pdf|docx?)$", text)) > 0
    return 0 if is_prose else column.share(lambda text: not _is_link(text) and _has_word(text, "values.position"))


def split_title(title: str) -> tuple[str, str]:
    """The company and the position, from a cell that has both. The position is empty unless one half names a job."""
    halves = _BRACKETED.fullmatch(title) or _PARTED.fullmatch(title)
    if halves is None:
        return title, ""
    company, position = sorted(halves.groups(), key=lambda half: _has_word(half, "values.position"))
    is_clear = _has_word(position, "values.position") and not _has_word(company, "values.position")
    return (company, position) if is_clear else (title, "")


def _companies(column: _Column) -> float:
    if header_key(column.header) in lexicon.words("columns.vague.company"):
        return column.share(lambda text: re.search(r"[^\W\d]", text))
    return column.share(lambda text: company_key(text) != name_key(text))


_FITS: dict[Field, Callable[[_Column], float]] = {
    "url": _links,
    "status": _statuses,
    "result": _results,
    "deadline": _dates("deadline"),
    "applied_at": _dates("applied_at"),
    "company": _companies,
    "position": _positions,
}
_BELIED: dict[Field, Callable[[str], object]] = {"url": _is_link, "status": meaning_of}
