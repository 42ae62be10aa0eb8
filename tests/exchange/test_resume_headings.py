"""Headings that might be taken for entries, and entries that might be taken for headings. Everyone is fictional."""

import pytest

from geode_tui.exchange.blocks import Block, bullet, heading, paragraph
from geode_tui.exchange.resume_reading import read_resume
from tests.exchange.parsed import jobs, titles

JOB = "## Experience\n### Tester, Elm Post (2020 - 2021)\n- Wrote tests.\n"


@pytest.mark.parametrize(
    "section",
    [
        "## Courses Completed\n- Fall 2021\n  - Compilers, Databases, Statistics\n",
        "## International Journals\n### Sorting socks faster (2021)\n- Shows a faster way to sort socks.\n",
        "## Hackathons\nMay 2019\n- SockJam | Reno, NV\n\nJune 2018\n- ElmHacks | Tulsa, OK\n",
        "## 기타 경험\n- 공군 통신병 (장비 운영)\n",
    ],
)
def test_a_list_of_courses_papers_or_events_makes_no_story(read, section):
    assert titles(read(f"{JOB}\n{section}")) == ["Tester, Elm Post"]


def test_a_deed_under_its_date_is_a_story(read):
    resume = read(f"{JOB}\n## Hackathons\nMay 2019\n- Built a sock sorter\n")
    assert titles(resume) == ["Tester, Elm Post", "Built a sock sorter"]


def test_a_school_above_the_first_heading_is_education(read):
    resume = read(
        f"# 한가람\n\n누리고등학교 졸업 (2014.02)\n\n누리대학교 졸업 (2019.02)\n- 통계학 전공\n- 수학 부전공\n\n{JOB}"
    )
    assert titles(resume) == ["Tester, Elm Post"]
    assert "누리대학교" in [card.organisation for card in resume.background if card.kind == "education"]


def test_a_description_of_projects_is_no_list_of_skills(read):
    resume = read("# 프로젝트 기술\n## 자리요\n- 좌석 예약 화면 개발\n- 개발 기간: 2022.03 ~ 2022.06\n")
    assert titles(resume) == ["자리요"]


def test_sentences_under_projects_in_a_job_stay_with_the_job(read):
    deeds = ["Automated the sorting of the night mail with a small script.", "Replaced the paper ledger with a form."]
    (story,) = read(f"{JOB}\n**Projects**\n- {deeds[0]}\n- {deeds[1]}\n").stories
    assert story.actions == ["Wrote tests.", *deeds]


def test_a_head_may_be_all_headings(read):
    post = "### Elmpost\n#### {}\n### Reno, NV\n#### {}\n- Wrote the mail sorter.\n"
    own = (
        "### Sockbox: a toy database\n#### Stores socks by colour\n### sockbox.example\n#### 2018\n- Built it in Go.\n"
    )
    posts = post.format("Lead Engineer", "2021 - 2022") + post.format("Test Engineer", "2019 - 2021")
    resume = read(f"## Experience\n### On the side\n{own}### For pay\n{posts}")
    assert titles(resume) == ["Sockbox", "Lead Engineer, Elmpost", "Test Engineer, Elmpost"]
    assert jobs(resume) == [("Lead Engineer", "Elmpost"), ("Test Engineer", "Elmpost")]


def test_the_names_of_sections_may_stand_in_the_margin():
    blocks = [
        paragraph("경력 | (주)물결 | 2020.03 ~ 2022.02"),
        bullet("검사 절차 개선"),
        paragraph("학력 | 누리대학교 | 2015.03 ~ 2020.02"),
        paragraph("자격증 | 정보처리기사 | 2019.11"),
    ]
    resume = read_resume(blocks)
    assert [story.employer for story in resume.stories] == ["(주)물결"]
    assert [card.kind for card in resume.background] == ["employment", "education", "certificate"]


def test_work_that_looks_like_the_post_above_it_was_done_in_that_post():
    lines = [
        ("(주)물결 / 백엔드 개발자", "2020.03 - 2022.02", "기술 스택: Go, Redis"),
        ("자리요 개발", "2020.04 - 2020.12", "좌석 예약 API 구현"),
    ]
    blocks = [heading("경력")]
    for name, dates, text in lines:
        blocks += [Block("paragraph", name, bold=True), paragraph(dates), bullet(text)]
    story = read_resume(blocks).stories[-1]
    assert (story.title, story.employer, story.my_role) == ("자리요 개발", "(주)물결", "백엔드 개발자")


def test_an_employer_may_have_the_name_of_a_tool(read):
    resume = read("## Experience\n### Redis, Docker | Intern\n2020 - 2021\n- Wrote tests.\n")
    assert jobs(resume) == [("Intern", "Redis")]
