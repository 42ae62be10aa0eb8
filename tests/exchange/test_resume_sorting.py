"""What is a story, what is background and what is left over. Everyone here is fictional."""

import pytest

from geode_tui.exchange.readers.periods import split_period
from tests.exchange.files import pdf
from tests.exchange.laid_out import pdf_of, word_of
from tests.exchange.parsed import titles

JOB = "## Experience\n### Tester, Elm Post (2020 - 2021)\n- Wrote tests.\n"


@pytest.mark.parametrize(
    ("heading", "line"),
    [
        ("Publications", "Sorting socks faster, 2021"),
        ("Talks", "Queues for beginners, 2022"),
        ("Research", "R. Dunmore et al, Sorting socks faster, Journal of Laundry, 2021"),
        ("Research Interest", "Compilers and sock sorting"),
        ("포트폴리오 및 첨부 파일", "작업물 모음.pdf"),
    ],
)
def test_what_is_no_experience_is_left_over(read, heading, line):
    resume = read(f"{JOB}\n## {heading}\n- {line}\n")
    assert titles(resume) == ["Tester, Elm Post"]
    assert line in ": ".join(resume.left_over)


def test_a_list_of_tools_under_a_mixed_heading_is_a_skill(read):
    resume = read(f"{JOB}\n## Skills and Experience\n- {(line := 'Daily tools: Python, Docker, Redis, Kafka')}\n")
    assert (titles(resume), resume.background[-1].name) == (["Tester, Elm Post"], line)


def test_a_part_time_job_among_activities_is_employment(read):
    club = "- 독서 모임 운영진 (2024.03 ~ 2024.12): 매주 발제 진행"
    resume = read(f"## 대외활동\n{club}\n- 빵집 주말 아르바이트 (2022.05 ~ 2023.02)")
    (job,) = resume.background
    assert (job.kind, job.organisation, f"{job.detail} {job.name}".strip()) == ("employment", "빵집", "주말 아르바이트")


def test_a_course_and_a_certificate_among_activities_are_background(read):
    resume = read("## 대외활동\n### 서버 개발 과정 수료 (2024.01 ~ 2024.06)\n### 정보처리기사\n취득일: 2024.09\n")
    assert (resume.stories, [card.kind for card in resume.background]) == ([], ["education", "certificate"])


def test_a_row_is_titled_by_what_was_done_and_its_header_is_left_over(read):
    rows = [["기간", "기관", "활동 내용"], ["2023.03 ~ 2023.06", "솔빛도서관", "어린이 코딩 수업"]]
    resume = read(word_of("대외활동", rows), "a.docx")
    assert (titles(resume), resume.left_over) == (["솔빛도서관 – 어린이 코딩 수업"], ["기간 | 기관 | 활동 내용"])


def test_a_line_that_no_card_took_is_left_over(read):
    assert read("## Skills\n### Daily drivers\n- Backend: Go, SQL\n").left_over == ["Daily drivers"]


def test_a_sentence_that_ends_in_a_list_stays_whole(read):
    line = "Rebuilt the whole shop on a new stack: React, Redis, Docker"
    assert read(f"## Projects\n### Shop\n- {line}").stories[0].actions == [line]


def test_a_project_listed_under_a_shorter_title_is_one_card(read):
    told = "### {} (2024.01 ~ 2024.03)\n- {}\n"
    text = told.format("자리요", "좌석 예약 구현") + told.format("자리요 열람실 예약", "분산 락 적용")
    (story,) = read(f"## 프로젝트\n{text}").stories
    assert story.actions == ["좌석 예약 구현", "분산 락 적용"]


@pytest.mark.parametrize("title", ["Personal Website", "Personal Portfolio", "개인 블로그"])
def test_ones_own_site_is_a_project(read, title):
    assert titles(read(f"## Projects\n### {title}\n{{:.no_toc}}\n- Built it with Hugo.")) == [title]


def test_a_prize_under_a_title_opens_no_card(read):
    resume = read("## 프로젝트\n### 자리요 (2024.01 ~ 2024.03)\n**교내 대회 우수상 (2024.04)**\n- 좌석 예약 구현")
    assert [(story.title, story.period) for story in resume.stories] == [("자리요", "2024.01 ~ 2024.03")]


@pytest.mark.parametrize(
    "head",
    [
        "### Elm Post (Data Analyst, Mar 2021 - Dec 2022)",
        "### Elm Post\n- Mar 2021 - Dec 2022\n- Data Analyst",
        "From: Mar 2021 | Elm Post\n\nTo: Dec 2022 | Data Analyst\n",
    ],
)
def test_a_post_is_found_wherever_it_stands(read, head):
    (story,) = read(f"## Experience\n{head}\n- Wrote reports.").stories
    assert (story.title, story.period.replace("~", "-")) == ("Data Analyst, Elm Post", "Mar 2021 - Dec 2022")


def test_projects_inherit_a_post_that_is_listed_after_the_department(read):
    (story,) = read("## 경력\n### (주)물결\n- 2022.01 ~ 2022.12\n- 결제팀\n- 연구원\n#### 알림 서버\n- 큐 도입").stories
    assert (story.title, story.employer, story.my_role) == ("알림 서버", "(주)물결", "연구원")


def test_a_project_knows_where_it_was_made(read):
    (story,) = read("## Projects\n- Bird Counter, Elmira University, Mar 2021 - Jun 2021").stories
    assert (story.title, story.employer) == ("Bird Counter", "Elmira University")


def test_a_misspelt_heading_still_opens_its_section(read):
    assert titles(read(f"{JOB}## Education\n- BSc\n## Skills\n- Go\n## Activites\n- Ran the chess club"))[1:] == [
        "Ran the chess club"
    ]


def test_a_post_in_capitals_stays_with_its_employer(read):
    lines = [
        "*SUMMARY",
        "Likes tests.",
        "*EXPERIENCE",
        "*ELM POST | May 2020 - May 2021",
        "*TEST ENGINEER",
        "• Wrote tests.",
    ]
    page = [[(60, line)] for line in [*lines, "*SKILLS", "Go"]]
    assert titles(read(pdf_of(page), "a.pdf")) == ["TEST ENGINEER, ELM POST"]


def test_a_header_with_its_syllables_spread_out_makes_no_card(read):
    header = list(zip(range(60, 400, 60), "기간활동명", strict=False))
    resume = read(pdf([[(60, "대외활동")], header, [(60, "2023.03 ~ 2023.06"), (240, "독서 모임")]]), "a.pdf")
    assert (titles(resume), resume.left_over) == (["독서 모임"], ["기 간 활 동 명"])


def test_days_in_one_year_are_one_period():
    assert split_period("Guide | Jun 6 - Aug 26, 2022") == ("Jun 6 - Aug 26, 2022", "Guide")


def test_a_number_at_a_pages_end_is_kept_unless_it_could_be_the_pages(read):
    assert read(pdf_of([[(60, "Tickets closed")], [(60, "340")]]), "a.pdf").left_over == ["Tickets closed", "340"]
