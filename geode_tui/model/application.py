"""An application: the tracker row that the GEODE agent shares, and Geode's own details."""

import re
import unicodedata
from datetime import date, datetime
from functools import lru_cache
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from geode_tui.model.base import Record, Text, TextList

UNKNOWN = "?"
"""Stands for an employer or a position that an imported row does not give."""

Status = Literal["draft", "applied", "interview", "offer", "rejected"]
STATUSES: tuple[Status, ...] = get_args(Status)
ClosingReason = Literal["", "withdrawn", "not_submitted", "no_response"]
Term = Literal["location", "pay_posted", "pay_offered"]
TERMS: tuple[Term, ...] = get_args(Term)


def _within_calendar(day: date) -> date:
    """At the calendar's very ends, adding days or changing zones would overflow."""
    if not 1000 <= day.year <= 9000:
        raise ValueError("the year must be from 1000 to 9000")
    return day


Day = Annotated[date, AfterValidator(_within_calendar)]
Moment = Annotated[
    datetime,
    AfterValidator(_within_calendar),
    AfterValidator(lambda moment: moment if moment.tzinfo else moment.astimezone()),
]
"""A time with its zone. One typed into a file without a zone is local time."""

_LEGAL_FORM = re.compile(
    r"\((?:주|유|재|사)\)|주식회사|유한책임회사|유한회사|재단법인|사단법인"
    r"|[ ,]co\.?,? ?ltd\.?$|[ ,](?:inc|ltd|llc|corp|corporation|gmbh|plc)\.?$"
)


def name_key(name: str) -> str:
    """Equal for spellings that differ only in case, spacing or Unicode form."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


@lru_cache(maxsize=2048)
def company_key(name: str) -> str:
    """Also equal across legal forms: `(주)한빛랩` is `한빛랩`."""
    return name_key(_LEGAL_FORM.sub("", unicodedata.normalize("NFKC", name).casefold().strip())).rstrip(",") or name


class TrackerRow(Record):
    """Exactly the six keys of `tracker.json`: the GEODE agent fails on any other."""

    company: Text
    position: Text
    status: Text = "draft"
    """Normally a `Status`, but the other program loads any word, so this one does too."""
    applied_at: Text = ""
    url: Text = ""
    notes: Text = ""

    def identity(self) -> tuple[str, str]:
        return company_key(self.company), name_key(self.position)


class Requirement(Record):
    behaviour: Text
    stories: TextList = []
    """The stories that show it."""


class Posting(Record):
    """The posting's text is kept beside this, in `posting.md`."""

    source: Text = ""
    read_at: Text = ""
    requirements: list[Requirement] = []
    requirements_of: Text = ""
    """A hash of the text that they were read from."""


class Step(Record):
    """A dated stage within a status, such as 코딩테스트 or 1차 면접."""

    name: Text = ""
    """Empty for a plain change of status."""
    status: Text = "applied"
    at: Moment | None = None
    hour_known: bool = True
    notes: Text = ""


class Contact(Record):
    name: Text = ""
    role: Text = ""
    reach: Text = ""
    """An email address, a phone number or a link."""
    referral: bool = False


class Application(Record):
    id: Text = ""
    row: TrackerRow
    """A copy of the tracker row, by which the row is found again."""
    deadline: Moment | None = None
    deadline_note: Text = ""
    """The posting's words where they give no date (상시채용)."""
    deadline_hour_known: bool = True
    blind: bool = False
    # Factories, since copying each default took a third of the time to read an application.
    # Lambdas, since pydantic is slow to read the signature of `list`.
    allowed_names: TextList = Field(default_factory=lambda: [])
    posting: Posting = Field(default_factory=Posting)
    steps: list[Step] = Field(default_factory=lambda: [])
    closing_reason: ClosingReason = ""
    follow_up: Day | None = None
    location: Text = ""
    pay_posted: Text = ""
    pay_offered: Text = ""
    contacts: list[Contact] = Field(default_factory=lambda: [])
    extra: dict[Text, Text] = Field(default_factory=lambda: {})
    """Imported columns that map to no field."""
    last_question: int = 0
    """The highest question number ever given, so that none is reused."""

    @property
    def company(self) -> str:
        return self.row.company

    @property
    def position(self) -> str:
        return self.row.position

    @property
    def status(self) -> str:
        return self.row.status
