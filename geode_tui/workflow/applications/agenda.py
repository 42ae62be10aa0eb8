"""What is coming: deadlines, dated stages and follow-ups, and the tests that clash."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import Literal, NamedTuple

from geode_tui.model.application import Application
from geode_tui.strings import t

FOLLOW_UP_AFTER = timedelta(days=14)
CLASH_WITHIN = timedelta(hours=4)
_NEEDS_NO_SEAT = re.compile(r"(?:발표|마감|제출|results?|decision|due|deadline)일?$", re.IGNORECASE)


class Event(NamedTuple):
    application: Application
    kind: Literal["deadline", "stage", "follow_up"]
    name: str
    at: datetime
    hour_known: bool

    @property
    def label(self) -> str:
        return f"{self.application.company} {self.name}"


def is_over(application: Application) -> bool:
    return application.status == "rejected" or bool(application.closing_reason)


def follow_up_date(application: Application) -> date | None:
    """The user's own date, or else two weeks after the last news, unless a stage is still to come."""
    if application.status not in ("applied", "interview") or application.closing_reason:
        return None
    if application.follow_up:
        return application.follow_up
    happened = [step.at.date() for step in application.steps if step.at]
    with suppress(ValueError):
        happened.append(date.fromisoformat(application.row.applied_at[:10]))
    return max(happened) + FOLLOW_UP_AFTER if happened and max(happened) <= date.today() else None


def events_of(application: Application) -> Iterator[Event]:
    """Past ones too. A deadline matters only until the application is sent."""
    if is_over(application):
        return
    if application.deadline and application.status == "draft":
        yield Event(
            application, "deadline", t("tracker.deadline"), application.deadline, application.deadline_hour_known
        )
    for step in application.steps:
        if step.name and step.at:
            yield Event(application, "stage", step.name, step.at, step.hour_known)
    if day := follow_up_date(application):
        at = datetime.combine(day, time(23, 59)).astimezone()
        yield Event(application, "follow_up", t("workflow.short.follow_up"), at, hour_known=False)


def agenda(applications: Iterable[Application], today: datetime) -> list[Event]:
    """Soonest first. A follow-up stays until it is dealt with."""
    events = (event for application in applications for event in events_of(application))
    return sorted((event for event in events if event.at >= today or event.kind == "follow_up"), key=lambda it: it.at)


def clashes(applications: Iterable[Application], today: datetime) -> list[tuple[Event, Event]]:
    """Coming stages of two applications within four hours, or on one day if an hour is unknown."""
    seats = [it for it in agenda(applications, today) if it.kind == "stage" and not _NEEDS_NO_SEAT.search(it.name)]
    return [
        (first, second)
        for index, first in enumerate(seats, 1)
        for second in seats[index : bisect_right(seats, first.at + timedelta(days=2), key=lambda it: it.at)]
        if first.application.id != second.application.id and _overlap(first, second)
    ]


def describe_clash(pair: tuple[Event, Event]) -> str:
    first, second = (f"{event.label} ({describe_moment(event.at, event.hour_known)})" for event in pair)
    return t("tracker.clash", first=first, second=second)


def describe_moment(at: datetime, hour_known: bool) -> str:
    """With the weekday, and with the zone unless it is the local one."""
    weekday = t(f"deadlines.weekday.{at.weekday()}")
    day = f"{at:%Y-%m-%d} {weekday[:3] if weekday.isascii() else weekday[0]}"
    return f"{day} {at:%H:%M}{foreign_zone(at)}" if hour_known else day


def foreign_zone(at: datetime) -> str:
    with suppress(OverflowError, ValueError):  # the year 9999, typed into a file
        if at.utcoffset() == at.astimezone().utcoffset():
            return ""
    offset = f"{at:%z}"
    return (
        " KST" if offset == "+0900" else f" UTC{int(offset[:3]):+}:{offset[3:5]}".removesuffix(":00").removesuffix("+0")
    )


def d_day(at: datetime, today: datetime) -> str:
    """Counted in the event's own time zone."""
    days = (at.date() - today.astimezone(at.tzinfo).date()).days
    return f"D+{-days}" if days < 0 else f"D-{days or 'day'}"


def _overlap(first: Event, second: Event) -> bool:
    if first.hour_known and second.hour_known:
        return second.at - first.at < CLASH_WITHIN
    return first.at.date() == second.at.astimezone(first.at.tzinfo).date()
