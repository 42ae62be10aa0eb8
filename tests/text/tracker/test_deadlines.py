import re
from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from geode_tui.errors import GeodeError
from geode_tui.text.tracker.clock import KOREA
from geode_tui.text.tracker.deadlines import Deadline, read_date, read_deadline, write_deadline

TODAY = datetime(2025, 9, 10, 14, 0, tzinfo=KOREA)  # a Wednesday
SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=400)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("09.02 ~ 09.17 17:00", "2025-09-17T17:00"),
        ("~ 09.17 오후 11시", "2025-09-17T23:00"),
        ("2025.09.02(화) 10:00 ~ 2025.09.17(수) 17:00", "2025-09-17T17:00"),
        ("2025. 9. 17.(수) 18:00까지", "2025-09-17T18:00"),
        ("2025년 9월 17일 수요일 오후 5시 30분", "2025-09-17T17:30"),
        ("접수기간: 9월 2일(화)부터 17일(수) 15시까지", "2025-09-17T15:00"),
        ("09.17 09:00-12:00", "2025-09-17T12:00"),
        ("09.02-09.17 17:00", "2025-09-17T17:00"),
        ("25.09.17 24:00", "2025-09-17T23:59"),
        ("9/17 밤 12시", "2025-09-17T23:59"),
        ("9/17 낮 12시", "2025-09-17T12:00"),
        ("9/17 정오", "2025-09-17T12:00"),
        ("1차 마감 9/17 오전 10시 반", "2025-09-17T10:30"),
        ("2026.12.20 ~ 01.05 17:00", "2027-01-05T17:00"),
        ("1/8 17:00", "2026-01-08T17:00"),
        ("9/17 PM 5:00", "2025-09-17T17:00"),
        ("Sep 17 5.30pm", "2025-09-17T17:30"),
        ("17시마감", "2025-09-10T17:00"),
        ("내일 18시", "2025-09-11T18:00"),
        ("다음 주 월요일 17:00", "2025-09-15T17:00"),
        ("２０２５－０９－１７ １７：００", "2025-09-17T17:00"),
        ("9/17 17:00 (채용 시 마감) D-7", "2025-09-17T17:00"),
    ],
)
def test_korean_deadlines_keep_their_hour_in_korean_time(text, expected):
    deadline = read_deadline(text, TODAY, korean=True)
    assert (deadline.at.isoformat(), deadline.hour_known) == (f"{expected}:00+09:00", True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2025-09-17T17:59:59.000+09:00", "2025-09-17T17:59:59+09:00"),
        ("2025-09-17T08:00:00Z", "2025-09-17T08:00:00+00:00"),
        ("2025-09-17T17:00-05:00", "2025-09-17T17:00:00-05:00"),
        ("Apply by October 3rd at 11:59 p.m. PST", "2025-10-03T23:59:00-07:00"),
        ("Friday, 5 December 2025, 5pm ET", "2025-12-05T17:00:00-05:00"),
        ("Sept 30 noon UTC+5:30", "2025-09-30T12:00:00+05:30"),
        ("30/09/2025 17:00 Europe/Berlin", "2025-09-30T17:00:00+02:00"),
        ("Fri 10/3 12am GMT", "2025-10-03T00:00:00+00:00"),
        ("Sep 1 - Oct 15, 2025 midnight AoE", "2025-10-15T23:59:00-12:00"),
        ("tomorrow 9am PT", "2025-09-10T09:00:00-07:00"),
    ],
)
def test_a_written_zone_is_kept(text, expected):
    assert read_deadline(text, TODAY).at.isoformat() == expected


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("~ 11/30(일)", "2025-11-30"),
        ("오늘마감", "2025-09-10"),
        ("내일마감", "2025-09-11"),
        ("D-3", "2025-09-13"),
        ("in 2 weeks", "2025-09-24"),
        ("Friday", "2025-09-12"),
        ("20250917", "2025-09-17"),
        ("17-Sep-25", "2025-09-17"),
        ("8/30", "2025-08-30"),
    ],
)
def test_a_missing_hour_is_flagged(text, day):
    deadline = read_deadline(text, TODAY, korean=True)
    assert (deadline.at.isoformat(), deadline.hour_known) == (f"{day}T23:59:00+09:00", False)


@pytest.mark.parametrize("text", ["채용시까지", "상시채용", "TO 소진시까지", "09.02 ~ 채용 시", "Open until filled"])
def test_open_ended_words_are_kept_as_a_note(text):
    assert read_deadline(text, TODAY) == Deadline(note=text)


def test_the_year_9999_and_blank_text_give_no_date():
    assert read_deadline("9999-12-31T23:59:59", TODAY) == Deadline(note="rolling")
    assert read_deadline("  ", TODAY) == Deadline()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("10/11/2025", "2025-10-11 or 2025-11-10"),
        ("11/30(월)", "is a Sunday, not a Monday"),
        ("2월 30일", "not a date"),
        ("9월 17일 25:00", "not a time"),
        ("9월 17일 5시", "morning or afternoon"),
        ("Oct 3 5pm IST", "IST"),
        ("Oct 3 5pm Asia/Nowhere", "Asia/Nowhere"),
        ("next Friday", "two weeks"),
        ("9월 17일 또는 9월 24일", "No date"),
        ("09.02 ~", "No date"),
        ("Oct 8-15", "No date"),
        ("soon", "No date"),
        ("1" * 5000, "at most"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(text, cause):
    with pytest.raises(GeodeError, match=cause):
        read_deadline(text, TODAY)


def test_past_dates_look_back_and_take_a_known_order():
    assert read_date("12월 3일", TODAY) == date(2024, 12, 3)
    assert read_date("3/7/24, 2:22 PM", TODAY, order="month_first") == date(2024, 3, 7)
    assert read_date("2025-03-07T02:00:00+09:00", TODAY) == date(2025, 3, 7)
    with pytest.raises(GeodeError, match="could be"):
        read_date("3/7/24, 2:22 PM", TODAY)


PIECES = re.split(
    " ",
    "0 1 9 12 17 24 31 99 2025 0001 9999 . / - ~ : + T Z ( ) , 월 일 년 시 분 오후 pm Jan UTC PT D- 내일 상시 ٣ İ ſ",
)


@SEEDED
@given(st.lists(st.sampled_from([*PIECES, " "]) | st.text(max_size=2), max_size=12).map("".join), st.booleans())
def test_any_text_is_refused_or_read_and_written_back_the_same(text, korean):
    try:
        deadline = read_deadline(text, TODAY, korean=korean)
    except GeodeError:
        return
    assert read_deadline(write_deadline(deadline), TODAY, korean=korean) == deadline


@SEEDED
@given(
    st.datetimes(datetime(2025, 6, 1), datetime(2026, 4, 30)),
    st.sampled_from(["%Y.%m.%d %H:%M", "~ %m/%d %H시 %M분", "%b %d, %Y %I:%M %p", "%a %d %B %H:%M", "%y.%m.%d %H:%M"]),
)
def test_any_moment_in_a_usual_spelling_is_read(moment, spelling):
    written = re.sub("%.", lambda code: moment.strftime(code[0]), spelling)  # Windows' strftime refuses Hangul.
    read = read_deadline(written, TODAY, korean=True)
    assert read.at == moment.replace(second=0, microsecond=0, tzinfo=KOREA)


@pytest.mark.parametrize("tail", ["[5일간]", "(총 5일)", "2주간", "(D-3)", "(5 days left)", "※ 1일 연장될 수 있음"])
def test_what_follows_the_closing_hour_is_no_date(tail):
    assert read_deadline(f"2027.1.11(월) ~ 1.15(금) 17:00까지 {tail}").at.isoformat() == "2027-01-15T17:00:00+09:00"
