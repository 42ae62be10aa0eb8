"""What a resume shows only by repeating it, or says in two places. Everyone here is fictional."""

import pytest

from tests.exchange.laid_out import pdf_of, word_of
from tests.exchange.parsed import jobs, titles


@pytest.mark.parametrize("mark", ["{}. ", ""], ids=["numbered", "plain"])
def test_paragraphs_that_each_open_with_a_name_are_a_list(read, mark):
    told = ["Sockbox: A toy database with a log.", "Tide Alerts: Texts sent before each high tide."]
    resume = read(word_of("Projects", *(mark.format(at) + it for at, it in enumerate(told, 1))), "a.docx")
    assert [(it.title, it.actions) for it in resume.stories] == [(n, [t]) for n, t in (it.split(": ") for it in told)]


def test_a_plain_name_above_each_bold_post_is_its_employer(read):
    jobs_told = [("Wrenly", 2022), ("Mossbank", 2020)]
    lines = [it for name, year in jobs_told for it in (name, f"*Tester | {year} - {year + 1}", "I ran the tests.")]
    resume = read(pdf_of([[(60, it)] for it in ["*Experience", *lines]]), "a.pdf")
    assert titles(resume) == ["Tester, Wrenly", "Tester, Mossbank"]


def test_long_plain_lines_above_each_list_are_titles(read):
    head = (
        "Counting {}, Gulls and Terns from Ferry Cameras in Poor Light - Lead Developer, with two classmates at Elmira"
    )
    lines = [it for bird in ("Geese", "Swans") for it in (head.format(bird), "- Trained the model.")]
    resume = read(word_of("Projects", *lines), "a.docx")
    assert [(it.title[:15], it.my_role) for it in resume.stories] == [
        ("Counting Geese,", "Lead Developer"),
        ("Counting Swans,", "Lead Developer"),
    ]


def test_a_head_that_ends_in_a_full_stop_opens_an_entry(read):
    lines = [
        "2021-2022 | Analyst, Elm Post, Reno.",
        "- Wrote reports.",
        "2019-2020 | Tester, Oat Mill, Boise.",
        "- Ran it.",
    ]
    assert titles(read(word_of("Experience", *lines), "a.docx")) == ["Analyst, Elm Post", "Tester, Oat Mill"]


def test_bullets_with_their_own_tools_are_projects_and_the_line_above_them_is_the_jobs(read):
    project = "- {}\n  - 사용 기술: Kotlin, Redis\n  - 큐 도입\n"
    job = "### 물결 | 서버 개발자 (2021.05 ~ 2024.06)\n주요 업무: 결제 API 운영\n\n"
    resume = read(f"## 경력\n{job}{project.format('쿠폰 발급')}{project.format('알림 발송')}")
    assert [(it.title, it.employer) for it in resume.stories] == [("쿠폰 발급", "물결"), ("알림 발송", "물결")]
    assert "결제 API 운영" in resume.background[0].detail


def test_an_undated_heading_divides_a_job_only_if_it_names_a_project(read):
    job = "### 물결 | 서버 개발자 (2021.05 ~ 2024.06)\n- 결제 API 운영\n\n**{}**\n- 큐 도입\n"
    assert titles(read("## 경력\n" + job.format("맡은 규모"))) == ["물결 서버 개발자"]
    assert titles(read("## 경력\n" + job.format("정산 개편"))) == ["물결 서버 개발자", "정산 개편"]


def test_a_project_that_names_an_employer_was_done_in_that_job(read):
    job = "## 경력\n### (주)물결 | 서버 개발자 (2021.05 ~ 2024.06)\n- 결제 운영\n"
    project = "### {}\n**물결 · {}**\n- 큐 도입\n"
    text = (
        job
        + "## 프로젝트\n"
        + project.format("정산", "2022.01 ~ 2022.04")
        + project.format("쿠폰", "2025.01 ~ 2025.03")
    )
    assert [(it.title, it.my_role) for it in read(text).stories[1:]] == [("정산", "서버 개발자"), ("쿠폰", "")]


def test_a_students_project_is_no_part_of_a_campus_job(read):
    job = "## Experience\n### Tutor, Elmira University (2021 - 2023)\n- Taught.\n"
    resume = read(f"{job}## Projects\n### Sockbox, Elmira University (2022)\n- Built it.")
    assert resume.stories[1].my_role == ""


def test_a_table_of_contents_makes_no_second_cards(read):
    names = ["1. 좌석 예약", "2. 택배 조회"]
    told = "".join(f"**{name}**\n\n화면을 만들었습니다.\n\n" for name in names)
    resume = read("## 프로젝트\n" + "".join(f"{name}\n\n".replace(".", "\\.") for name in names) + told)
    assert [(it.title, len(it.actions)) for it in resume.stories] == [("좌석 예약", 1), ("택배 조회", 1)]


def test_an_unlisted_post_stands_where_the_other_posts_do(read):
    job = "### {} | {} (2020 - 2021)\n- Did it well.\n"
    resume = read("## Experience\n" + job.format("Oat & Rye", "Front of House") + job.format("Elm Post", "Clerk"))
    assert jobs(resume) == [("Front of House", "Oat & Rye"), ("Clerk", "Elm Post")]


@pytest.mark.parametrize(
    ("entry", "title", "role"),
    [
        ("### Developer | Sockbox\n- Built it.", "Sockbox", "Developer"),
        ("### Password Manager\n- Built it.", "Password Manager", ""),
        ("### Capstone Project | Sockbox\n- Built it.", "Sockbox", ""),
        ("### Sockbox [Report]\n- Served as the team lead for four students.", "Sockbox", "team lead"),
        ("### 자리요\n- 백엔드 팀장으로서 일정을 관리", "자리요", "백엔드 팀장"),
        ("### 자리요\n- 역할: 예약 API 설계를 담당하고, 배포를 맡았습니다.", "자리요", "예약 API 설계"),
    ],
)
def test_a_projects_name_and_role_are_told_apart(read, entry, title, role):
    assert [(it.title, it.my_role) for it in read(f"## Projects\n{entry}").stories] == [(title, role)]


@pytest.mark.parametrize(
    "entry", ["교내 해커톤 (2023.04 ~ 2023.06)\n- 모델 학습", "자리요 (2023.04 ~ 2023.06)\n- 4명\n- 예약 구현"]
)
def test_a_korean_project_among_jobs_adds_no_years(read, entry):
    resume = read(f"## 경력\n### {entry}")
    assert (len(resume.stories), jobs(resume)) == (1, [])


def test_a_job_that_is_only_listed_is_background_alone(read):
    resume = read("## Experience\n### Tester, Elm Post (2020 - 2021)\n")
    assert (resume.stories, jobs(resume)) == ([], [("Tester", "Elm Post")])


def test_sections_are_found_though_the_entries_above_outrank_them(read):
    sections = {"Awards": "Gold medal", "Side projects": "Sockbox: a toy database", "Skills": "Go", "Education": "BSc"}
    text = "".join(f"### {name}\n- {line}\n" for name, line in sections.items())
    resume = read(f"## Tester, Elm Post (2020 - 2021)\n- Wrote tests.\n{text}")
    assert titles(resume) == ["Tester, Elm Post", "Sockbox"]


def test_a_heading_for_internships_and_training_holds_stories(read):
    resume = read("## Skills\n- Go\n## Internships / Trainings\n### Intern, Elm Post (2020)\n- Wrote tests.")
    assert titles(resume) == ["Intern, Elm Post"]


@pytest.mark.parametrize(
    ("line", "tools"),
    [
        ("Used C to drive the motor, and IBM SPSS on its logs.", "C|IBM SPSS"),
        ("Eclipse glasses logged using excel, in Eclipse and via the Sockfit API.", "excel|Eclipse|Sockfit API"),
        ("Windows were cleaned so that we could excel.", ""),
        ("sockfit 라이브러리와 FFmpeg로 변환하고 OrderService 클래스를 분리", "sockfit|FFmpeg"),
    ],
)
def test_a_tool_is_known_by_its_name_or_by_the_words_around_it(read, line, tools):
    assert "|".join(read(f"## Projects\n### Shop\n- {line}").stories[0].technologies) == tools


def test_a_table_of_skills_may_list_several_in_a_row(read):
    rows = [["항목", "활용 내용", "기간"], ["Excel, Word", "", ""]]
    assert [card.name for card in read(word_of("보유 기술", rows), "a.docx").background] == ["Excel, Word"]


@pytest.mark.parametrize(
    ("heading", "lines", "ends"),
    [
        ("## 처음부터 맡았던 프로젝트\n", "- 화면 구현", "2021.{0:02}"),
        ("", "- 프로젝트 설명: 사내 도구", "2021.{0:02}"),
        ("", "- 화면 구현", "2023.{0:02}"),
    ],
    ids=["under their heading", "by a label", "all at once"],
)
def test_projects_in_a_career_statement_add_no_years(read, heading, lines, ends):
    names = enumerate(["자리요", "쿠폰함", "알림판"], 1)
    told = "".join(f"### {name} (2021.{at * 3:02} ~ {ends.format(at * 3 + 1)})\n{lines}\n" for at, name in names)
    resume = read(f"# 경력기술서\n{heading}{told}")
    assert (len(resume.stories), jobs(resume)) == (3, [])


def test_a_post_above_its_employer_and_dates_is_one_job_and_its_adviser_has_no_part_in_it(read):
    resume = read(
        "## Experience\n### Lab Assistant\n- Elmira College\n  - 2020 - 2021\n  - Advisor: Ida Brandt\n  - Fed mice."
    )
    assert (titles(resume), jobs(resume)) == (["Lab Assistant, Elmira College"], [("Lab Assistant", "Elmira College")])


def test_a_label_for_the_employer_stays_with_the_title_above_it(read):
    text = "## 기술\n- Go\n## 학력\n- 가람대학교\n## 별빛 농장\n2021.03 ~ 2022.06\n- 회사: 물결\n- 상점 구현"
    assert [(it.title, it.employer) for it in read(text).stories] == [("별빛 농장", "물결")]


def test_a_heading_with_one_bold_line_under_it_keeps_its_name(read):
    told = "### {}\n**{}**\n\n화면을 만들었습니다.\n"
    resume = read("## 프로젝트\n" + told.format("자리요", "좌석 예약 개발") + told.format("쿠폰함", "맡은 범위"))
    assert titles(resume) == ["자리요", "쿠폰함"]
    assert "좌석 예약 개발" in resume.stories[0].situation


def test_dates_say_more_than_a_length_of_time(read):
    (story,) = read("## 프로젝트\n### 자리요\n기간: 8주\n\n예약을 구현했습니다.\n\n(2023.09 ~ 2023.10)").stories
    assert (story.period, story.situation) == ("2023.09 ~ 2023.10", "8주")
