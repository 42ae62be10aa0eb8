"""Structure that only a resume's layout shows. Everyone here is fictional."""

import io

import docx
import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.exchange.laid_out import pdf_of, word_of
from tests.exchange.parsed import jobs


def heads(resume):
    return [(story.title, story.employer, story.period) for story in resume.stories]


def test_a_ruled_pdf_table_is_read_by_its_cells_however_their_lines_align(read):
    output = io.BytesIO()
    canvas = Canvas(output)
    canvas.setFont("Helvetica", 10)
    canvas.grid([50, 200, 330, 550], [800, 780, 730, 680])
    texts = {
        (60, 786): "Project name", (210, 786): "Period", (340, 786): "Duties",
        (60, 762): "Ferry timetable", (60, 748): "search", (210, 755): "2021.03 - 2021.09",
        (340, 768): "- Wrote the parser", (340, 755): "- Tuned the index", (340, 742): "- Ran the beta",
        (60, 705): "Tide alerts", (210, 705): "2022.01 - 2022.04", (340, 712): "- Built the queue",
    }  # fmt: skip
    for (x, y), text in texts.items():
        canvas.drawString(x, y, text)
    canvas.save()
    resume = read(output.getvalue(), "a.pdf")
    assert heads(resume) == [
        ("Ferry timetable search", "", "2021.03 - 2021.09"),
        ("Tide alerts", "", "2022.01 - 2022.04"),
    ]
    assert resume.stories[0].actions == ["Wrote the parser", "Tuned the index", "Ran the beta"]


def test_merged_cells_keep_their_columns(read):
    rows = [["기간", "프로젝트명", "", "담당 업무"], ["2023.01 ~ 2023.04", "좌석 예약", "v2", "락 설계"]]
    document, output = docx.Document(io.BytesIO(word_of("경력", rows))), io.BytesIO()
    document.tables[0].cell(0, 1).merge(document.tables[0].cell(0, 2))
    document.save(output)
    resume = read(output.getvalue(), "a.docx")
    assert (heads(resume), resume.stories[0].my_scope) == ([("좌석 예약 v2", "", "2023.01 ~ 2023.04")], "락 설계")
    assert jobs(resume) == []


def test_a_form_of_pairs_gives_a_job_and_the_project_under_it(read):
    rows = [["회사명", "물결", "부서", "결제팀"], ["재직기간", "2022.10 ~ 2024.03", "프로젝트", "정산 개편"]]
    resume = read(word_of("경력사항 ※ 모두 적어 주세요.", [*rows, ["주요 업무", "배치 작성", "", ""]]), "a.docx")
    assert (heads(resume), jobs(resume)) == ([("정산 개편", "물결", "2022.10 ~ 2024.03")], [("", "물결")])


def test_headings_that_every_job_has_open_no_section(read):
    job = ["*{}", "May {} - Present", "Elm Post", "*Key Qualifications", "• Built the shop.", "*Achievements", "• Won."]
    posts = [("Full Stack Developer", 2022), ("Test Engineer", 2020)]
    lines = [text for role, year in posts for text in "\n".join(job).format(role, year).split("\n")]
    resume = read(pdf_of([[(60, text)] for text in ["*Summary", "Hello.", "*Experience", *lines]]), "a.pdf")
    assert jobs(resume) == [(role, "Elm Post") for role, _ in posts]


@pytest.mark.parametrize("heading", ["## Where I have been\n", ""], ids=["unlisted", "missing"])
def test_jobs_are_not_swallowed_by_the_list_above_them(read, heading):
    job = "### Tester, Elm Post (2020 - 2021)\n- Wrote tests.\n- Ran them."
    assert jobs(read(f"## Certifications\n- First aid\n{heading}{job}")) == [("Tester", "Elm Post")]


def test_dated_bullets_with_lines_of_their_own_are_the_jobs_projects(read):
    project = "- {} (2022.0{} ~ 2022.09)\n- 성과: 문의 감소\n- 사용 기술: Java, Redis\n"
    projects = project.format("쿠폰 발급", 2) + project.format("통계 화면", 5)
    resume = read(f"## 경력\n### 물결 (2022.01 ~ 2022.12)\n(결제팀 / 주임)\n{projects}")
    assert [(story.title, story.employer, story.my_role) for story in resume.stories] == [
        ("쿠폰 발급", "물결", "주임"),
        ("통계 화면", "물결", "주임"),
    ]


def test_a_projects_heading_inside_a_job_keeps_the_employer(read):
    job = "### (주){} (202{}.01 ~ 202{}.12)\n#### 주요 프로젝트\n##### {}\n- 큐 도입\n"
    resume = read(f"## 경력\n{job.format('물결', 2, 2, '알림 서버')}{job.format('솔빛', 1, 1, '재고 화면')}")
    assert [story.employer for story in resume.stories] == ["(주)물결", "(주)솔빛"]


@pytest.mark.parametrize(
    "entry",
    [
        "### Sock Sorting Study\nJun 2018 - Jan 2019",
        "### Volunteer, Elm Kitchen (2019 - 2020)",
        "### 자리요 (2024.01 ~ 2024.03)\n- 인원: 4명",
    ],
)
def test_what_is_no_job_adds_no_years(read, entry):
    resume = read(f"## Experience\n{entry}\n- Did it well.")
    assert (len(resume.stories), jobs(resume)) == (1, [])


def test_the_same_post_in_two_terms_is_two_stories_and_one_told_twice_is_one_job(read):
    post = "### Tutor, Elm College ({})\n- Taught.\n"
    resume = read(f"## Experience\n{post.format('Jan 2019 - May 2019')}{post.format('Aug 2019 - Dec 2019')}")
    assert len(resume.stories) == 2
    twice = (
        "## 경력\n- ㈜물결 결제팀 주임 (2022.03.02 ~ 현재)\n## 상세 경력\n### ㈜물결 주임 (2022.03 ~ 현재)\n- 정산 개발"
    )
    assert jobs(read(twice)) == [("주임", "㈜물결")]


@pytest.mark.parametrize(
    ("lines", "tools"),
    [
        ("- 사용 기술: Python(pandas, Sockfit), AWS EC2.\n- EC2에 파이썬 배치 배포", "Python|pandas|Sockfit|AWS EC2"),
        ("- Built pages with HTML, CSS and Quillet, in Tulsa. GitHub link", "HTML|CSS|Quillet"),
        ("- Scanned hosts with Nmap, Quillet and Sockfit.", "Nmap|Quillet|Sockfit"),
        ("- Rewrote the shop, carefully choosing React, Redis, and Docker.", "React|Redis|Docker"),
        ("- Tuned Quillet.\n## Skills\n- Python, SQL, Quillet", "Quillet"),
    ],
)
def test_tools_come_from_lists_sentences_and_the_resumes_own_skills(read, lines, tools):
    assert "|".join(read(f"## Projects\n### Shop\n{lines}").stories[0].technologies) == tools


def test_a_title_is_a_name_without_its_description(read):
    (story,) = read("## Projects\n### Sockbox, a toy database in Java | 2022.6").stories
    assert (story.title, story.situation, story.technologies) == ("Sockbox", "a toy database in Java", ["Java"])


def test_a_letterhead_and_an_essay_on_character_are_no_stories(read):
    essay = (
        "저는 꼼꼼합니다. Python을 배웠습니다. 늘 기록합니다. 앞으로도 그럴 것입니다. 책을 읽었습니다. 글을 썼습니다."
    )
    text = f"# 오세린\n- 서버 개발\n- 앱 개발\n## 프로젝트\n### 자리요\n- 예약 구현\n## 자기소개서\n[기록]\n\n{essay}"
    assert [story.title for story in read(text).stories] == ["자리요"]


def test_a_project_with_a_role_of_its_own_is_no_second_job(read):
    job = "### 물결 | 서버 개발자 (2021.05 ~ 2024.06)\n#### 자리요 | 리드 엔지니어 (2023.02 ~ 2024.06)\n- 큐 도입"
    resume = read(f"## 경력\n{job}")
    assert [(it.title, it.employer, it.my_role) for it in resume.stories] == [("자리요", "물결", "리드 엔지니어")]
    assert jobs(resume) == [("서버 개발자", "물결")]


def test_a_project_in_bolder_type_than_its_job_is_still_under_it(read):
    job = "{} | {}\n\n**[난독화 적용]**\n- 기간: {}\n- 규칙 작성\n\n"
    told = [("2017.06 - 2022.04", "물결", "2022.01 ~ 2022.02"), ("2022.04 - 재직중", "솔빛", "2023.01 ~ 2023.02")]
    resume = read("## 경력\n" + "".join(job.format(*it) for it in told))
    assert heads(resume) == [("난독화 적용", employer, period) for _, employer, period in told]
    assert jobs(resume) == [("", "물결"), ("", "솔빛")]


def test_a_hyphen_that_does_not_break_is_a_hyphen(read):
    resume = read(word_of("Experience", "Tester, Elm Post | Nov 2022 \u2011 Dec 2022", "- Tested."), "a.docx")
    assert resume.stories[0].period == "Nov 2022 - Dec 2022"


def test_a_sentence_that_was_broken_by_hand_is_whole(read):
    first = "문의의 원인을 로그와 규격서로 찾아 하나씩 고쳤습니다. 그리고 쿠폰 관리자와 매장 관리자"
    (story,) = read(f"## 프로젝트\n### 쿠폰\n{first}\n\n화면을 새로 만들었습니다.").stories
    assert story.actions[-1] == "그리고 쿠폰 관리자와 매장 관리자 화면을 새로 만들었습니다."
