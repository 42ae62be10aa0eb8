"""Trackers as people keep them. All names are fictional."""

import re
import unicodedata
from datetime import datetime

import pytest
from openpyxl.styles import Font

from geode_tui.model.application import Contact
from tests.exchange import test_sheets
from tests.exchange.files import members_of, zipped
from tests.exchange.test_sheets import workbook

imported = test_sheets.imported
pytestmark = pytest.mark.usefixtures("monday")
LINK = "https://example.com/1"


@pytest.mark.parametrize(
    "text",
    [
        f"Job name,Company,Status,Date of Application,URL\nData Analyst,Orchard,Rejected,2026-11-02,{LINK}",
        f"Company Name + Link,What,How it went,Sent off\nOrchard ({LINK}),Data Analyst,Rejected,2 Nov 2026",
        f"Name,Opening,Where from,Stage,Date\nOrchard,Data Analyst,{LINK},Rejected,2026-11-02",
        f"제목,공고,바로가기,진행,제출한 때\nOrchard,Data Analyst,{LINK},서류 탈락 (11/9),2026.11.2",
        f"Company,Role,State,Now,Applied,Applied date,Link\nOrchard,Data Analyst,CA,Rejected,Yes,2026-11-02,{LINK}",
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_column_is_known_by_its_values_too(imported, text, form):
    (found,), _ = imported(unicodedata.normalize(form, text))
    assert found.row.model_dump(exclude={"notes"}) == {
        "company": "Orchard",
        "position": "Data Analyst",
        "status": "rejected",
        "applied_at": "2026-11-02",
        "url": LINK,
    }


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("Date Applied", "2026-02-03", "2026-11-20"),
        ("URL", LINK, f"{LINK}0"),
        ("Deadline", "2026-03-20", "2026-09-20"),
        ("Location", "Leeds", "York"),
    ],
)
def test_applying_again_is_another_application_in_one_sheet_or_the_next(imported, header, first, second):
    old = f"Company,Position,Status,{header}\nFinch Health,Nurse,Rejected,{first}\n"
    imported(old)
    both = f"{old}Finch Health,Nurse,Applied,{second}\n"
    assert [it.status for it in imported(both)[0]] == ["rejected", "applied"]
    assert len(imported(both)[0]) == 2


@pytest.mark.parametrize(
    ("header", "cells", "meant"),
    [
        ("현황,1차,2차", "지원 완료,탈락,", ("rejected", "")),
        ("현황,1차,2차", "지원 완료,합격,탈락", ("rejected", "")),
        ("현황,1차,2차", "지원 완료,합격,", ("applied", "")),
        ("현황,서류,최종", "진행중,합격,합격", ("offer", "")),
        ("현황,서류,1차 면접", "지원 완료,합격,불참", ("interview", "withdrawn")),
        ("Status,Round 1,Round 2", "Applied,passed,Not selected", ("rejected", "")),
        ("Status,Response", "Applied,Rejected", ("rejected", "")),
        ("Status,Rejection date", "Applied,2026-11-20", ("rejected", "")),
        ("Applied?,Interview?,Rejected?", "Yes,Yes,No", ("interview", "")),
        ("Applied?,Interview?,Rejected?", "TRUE,FALSE,TRUE", ("rejected", "")),
        ("서류,코테,1차", "합,합,불", ("rejected", "")),
        ("서류,코테", "발표 대기,", ("applied", "")),
        ("Status,x", "OA,", ("applied", "")),
        ("Status,x", "Applied - rejected by email,", ("rejected", "")),
        ("Status,x", "Not moving forward,", ("rejected", "")),
        ("Status,x", "Interview (not rejected),", ("interview", "")),
        ("Status,x", "Not interested,", ("draft", "withdrawn")),
        ("Status,Offer deadline", "Applied,2026-11-20", ("applied", "")),
    ],
)
def test_an_ending_is_read_wherever_the_row_tells_it(imported, header, cells, meant):
    (found,), _ = imported(f"Company,Role,{header}\nOrchard,Analyst,{cells}\n")
    assert (found.status, found.closing_reason) == meant


@pytest.mark.parametrize(
    ("title", "job"),
    [
        ("Orchard - Data Analyst", ("Orchard", "Data Analyst")),
        ("Data Analyst at Orchard Bank", ("Orchard Bank", "Data Analyst")),
        ("[한빛랩] 서버 개발자", ("한빛랩", "서버 개발자")),
        ("한빛랩 / 백엔드", ("한빛랩", "백엔드")),
        ("Orchard - Leeds", ("Orchard - Leeds", "?")),
    ],
)
def test_one_title_column_gives_the_company_and_the_position(imported, title, job):
    (found,), _ = imported(f"Name,Status\n{title},Applied\n")
    assert (found.company, found.position) == job


def test_a_row_that_is_struck_through_was_discarded(imported):
    rows = [["Company", "Role"], ["Orchard", "Analyst"], ["Finch", "Nurse"]]
    imported(workbook(rows, lambda sheet: setattr(sheet["A2"], "font", Font(strike=True))), name="a.xlsx")
    found, _ = imported(
        f"| Company | Role |\n|-|-|\n| ~~Alder~~ | x |\n\n| **[Birch]({LINK})** | a \\| b |", name="a.md"
    )
    assert [it.closing_reason for it in found] == ["withdrawn", "", "withdrawn", ""]
    assert (found[3].company, found[3].position, found[3].row.url) == ("Birch", "a | b", LINK)


def test_windows_1252_keeps_its_apostrophes(imported):
    text = "Company,Position,Notes\nO’Hara’s,Analyst,They haven’t replied\nMabel’s,Analyst,ok\n"
    assert [it.company for it in imported(text.encode("cp1252"))[0]] == ["O’Hara’s", "Mabel’s"]


def test_a_style_that_hancell_wraps_in_alternatives_still_marks_a_date(imported):
    parts = members_of(workbook([["회사", "직무", "마감"], ["가", "x", datetime(2027, 1, 8, 17)]]))
    wrapped = (
        rb'<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006">'
        rb'<mc:Choice Requires="hs">\g<0></mc:Choice><mc:Fallback>\g<0></mc:Fallback></mc:AlternateContent>'
    )
    styles, count = re.subn(rb'<xf numFmtId="164"[^>]*/>', wrapped, parts["xl/styles.xml"])
    (found,), _ = imported(zipped(parts | {"xl/styles.xml": styles}), name="a.xlsx")
    assert (count, found.deadline.isoformat()) == (1, "2027-01-08T17:00:00+09:00")


def test_people_pay_and_interview_notes_come_from_any_sheet(imported):
    (found,), _ = imported(
        "Company,Role,Status,Location,Salary range,Offered salary,Recruiter,Referred by,Interview notes\n"
        "Orchard,Analyst,2nd interview,Leeds,40-45k,43k,Ada Moss (ada@example.com),Ben Ray,Asked about joins\n"
    )
    assert (found.location, found.pay_posted, found.pay_offered, found.extra) == ("Leeds", "40-45k", "43k", {})
    assert found.contacts == [Contact(name="Ada Moss", reach="ada@example.com"), Contact(name="Ben Ray", referral=True)]
    assert [(step.name, step.notes) for step in found.steps] == [("2nd interview", "Asked about joins")]


def test_a_header_of_two_rows_names_its_columns_by_the_lower(imported):
    header = "회사,직무,접수 기간,,전형 결과,\n,,시작,마감,서류,필기\n"
    (found,), _ = imported(f"{header}한빛페이,백엔드,2026-09-01,2026-09-14,P,F")
    assert (found.deadline.day, found.status, found.steps[-1].name) == (14, "rejected", "필기")


def test_a_tick_under_a_stage_shows_it_was_sent_and_a_stray_link_is_no_column(imported):
    rows = [f"한빛페이,백엔드,O,{LINK}", *(f"물결랩스,직무 {name},," for name in "가나다라")]
    (first, second, *_), _ = imported("\n".join(["회사,직무,서류,월", *rows]))
    assert (first.status, first.row.url, second.status) == ("applied", "", "draft")
