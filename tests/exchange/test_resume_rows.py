"""Rows and headings that are no experience of their own. Everyone here is fictional."""

import pytest

from geode_tui.exchange.blocks import Block
from geode_tui.exchange.readers.names import section_kind
from geode_tui.exchange.readers.periods import split_period
from geode_tui.exchange.resume_reading import read_resume
from tests.exchange.parsed import titles

TOLD = "## Projects\n### Tide alerts (2022.01 - 2022.04)\n- Built the queue\n\n"


def posts(resume):
    return [(story.my_role, story.employer, story.period) for story in resume.stories]


def plain(*texts):
    return [Block("bullet", it[2:], level=1) if it.startswith("- ") else Block("paragraph", it) for it in texts]


@pytest.mark.parametrize(
    "row",
    ["Kite Club, Treasurer (2020 - 2021)", "Attended the Harbour Data Forum (2021)", "등산 소모임 (2021.03 ~ 2021.12)"],
)
def test_a_row_that_tells_nothing_is_left_over(read, row):
    resume = read(f"{TOLD}## Activities\n- {row}")
    assert (titles(resume), resume.left_over) == (["Tide alerts"], [row])


def test_a_row_whose_title_says_what_was_done_is_a_card(read):
    assert titles(read(f"{TOLD}## 활동\n- 학과 사물함 예약 개발 (2021.03 ~ 2021.12)"))[1:] == ["학과 사물함 예약 개발"]


def test_a_prize_with_a_word_on_the_prize_is_background(read):
    resume = read(f"{TOLD}## 활동\n### 물결 코딩 대회 3등상 (2021.05)\n### 솔숲 장학생 (2022.03)\n- 성적 우수 장학금")
    assert (titles(resume), [card.kind for card in resume.background]) == (["Tide alerts"], ["award", "award"])


def test_a_referee_is_no_experience(read):
    job = "## Experience\n### Clerk, Elm Foods (2020 - 2021)\n- Kept the ledger\n\n"
    people = (f"**{name}**\n\nStore Manager\n\n{name[:3]}@example.com\n\n" for name in ("Ada Finch", "Ben Moss"))
    assert titles(read(job + "".join(people))) == ["Clerk, Elm Foods"]


@pytest.mark.parametrize(
    ("heading", "kind"),
    [("학력 | 최종학력 | 대학원 졸업", "education"), ("Experience (3.5 years)", "work"), ("자기 PR", "summary")],
)
def test_a_portal_names_its_sections(heading, kind):
    assert section_kind(heading) == kind


def test_a_summary_heading_with_the_dates_under_it_is_no_title(read):
    resume = read("## 프로젝트\n### 물때 알림\n#### Summary\n- 2022.01 ~ 2022.04\n- 알림 큐 구현")
    assert [(story.title, story.period) for story in resume.stories] == [("물때 알림", "2022.01 ~ 2022.04")]


def test_a_role_before_a_projects_name_is_no_part_of_it(read):
    resume = read("## Projects\n### Creator, tidewatch\n- Built the queue\n### Photo Editor, Pocket\n- Wrote it")
    assert [(it.title, it.my_role) for it in resume.stories] == [("tidewatch", "Creator"), ("Photo Editor, Pocket", "")]


def test_tools_and_a_year_under_a_name_are_its_head(read):
    (story,) = read("## Projects\n**Bird Counter**\n\n- Python, Flask | 2024\n- Counted the birds").stories
    assert (story.title, story.period, story.technologies) == ("Bird Counter", "2024", ["Python", "Flask"])


@pytest.mark.parametrize(("more", "role"), [("", "백엔드 개발자"), ("### (주)솔숲 | 인턴 | 2019.01 ~ 2019.06\n", "")])
def test_work_told_apart_belongs_to_the_only_job(read, more, role):
    jobs = f"## 경력\n### (주)물결 | 백엔드 개발자 | 2021.07 ~ 2023.01\n{more}"
    resume = read(f"{jobs}## 주요 업무\n### 정산 배치 개선\n- 쿼리 정리\n### 알림 서버 구축\n- 큐 도입")
    assert [story.my_role for story in resume.stories] == [role, role]


@pytest.mark.parametrize(("aside", "cards"), [("", 1), (" (3개월)", 6)])
def test_many_small_undated_headings_are_the_duties_of_one_job(read, aside, cards):
    duties = "".join(
        f"**{it} 화면 개선{aside}**\n\n- {it} 오류 수정\n\n" for it in ("검색", "결제", "가입", "알림", "설정", "주문")
    )
    resume = read(f"# 경력\n## (주)물결 | 앱 개발자 | 2021.07 ~ 2023.01\n{duties}")
    assert (len(resume.stories), sum(len(story.actions) for story in resume.stories)) == (cards, 6)


def test_the_first_bullet_under_a_label_opens_no_section():
    bold = Block("bullet", "[봉사활동]", level=1, bold=True)
    blocks = [Block("heading", "활동", level=1), Block("heading", "바다 축제 (2021.05)", level=2), *plain("활동 내용:")]
    assert titles(read_resume([*blocks, bold, Block("bullet", "길을 안내했습니다.", level=2)])) == ["바다 축제"]


def test_a_margin_may_have_the_start_and_the_end_on_two_lines():
    lines = ("Mar. 2018 Test Engineer | Site Lead", "Jun. 2020 ELM FOODS", "- Wrote the rig")
    resume = read_resume(plain("Experience", *lines))
    (story,) = resume.stories
    assert (story.employer, story.period) == ("ELM FOODS", "Mar. 2018 – Jun. 2020")
    assert {story.my_role, story.situation} == {"Test Engineer", "Site Lead"}


def test_an_employer_may_stand_under_a_post_of_two_names_and_its_dates():
    lines = ("Officer — Data Analyst (1.5 yrs)", "Jan 2019 – Jun 2020", "Elm Bank Ltd.", "Risk", "- Wrote the reports")
    ((role, employer, _),) = posts(read_resume(plain("Experience", *lines)))
    assert ("Data Analyst" in role, employer) == (True, "Elm Bank Ltd.")


@pytest.mark.parametrize("period", ["202201~202207", "202201 ~"])
def test_months_need_no_separator(period):
    assert split_period(f"물때 알림 ({period})") == (period, "물때 알림")


def test_a_name_with_a_few_words_after_it_is_described(read):
    assert titles(read(f"{TOLD}## Side projects\n- tern: Redis Python Client"))[-1].startswith("tern")


def test_a_kind_of_work_above_a_post_is_no_part_of_its_title(read):
    resume = read("# Experience\n## Internship\n### (주)물결 백엔드 인턴\n- 2022.01 ~ 2022.04\n- 알림 큐 구현")
    assert titles(resume) == ["(주)물결 백엔드 인턴"]
