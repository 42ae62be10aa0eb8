"""What a word processor's file or Markdown says of each line, besides its words. Everyone here is fictional."""

import io
import json

import docx
import pytest
from docx.shared import Pt
from hwpx import HwpxDocument

from geode_tui.exchange.readers import read_document
from geode_tui.exchange.readers.lines import without_number
from geode_tui.exchange.readers.periods import split_period
from tests.exchange.files import SAMPLES, write
from tests.exchange.laid_out import word_of


@pytest.fixture
def read(tmp_path):
    def blocks(content, name="a.docx"):
        if not isinstance(content, str | bytes):
            content.save(output := io.BytesIO())
            content = output.getvalue()
        return read_document(str(write(tmp_path, name, content))).blocks

    return blocks


def texts(blocks):
    return [block.text for block in blocks]


def test_a_word_file_gives_its_header_and_the_looks_that_styles_pass_down(read):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Ida Brandt"
    base, post = (document.styles.add_style(name, 1) for name in ("Slanted", "Post"))
    base.font.italic, post.base_style = True, base
    document.add_paragraph().add_run("Elm Post", "Strong")
    document.add_paragraph("Tester", "Post")
    assert [(it.text, it.bold, it.italic) for it in read(document)] == [
        ("Ida Brandt", False, False),
        ("Elm Post", True, False),
        ("Tester", False, True),
    ]


def test_a_list_nests_by_its_indents_and_takes_a_line_that_was_continued_by_hand(read):
    document = docx.Document()
    for text, indent in [("- 자리요", 10), ("- 좌석 예약을", 30), ("새로 구현", 40), ("- 쿠폰", 10), ("학력", 0)]:
        document.add_paragraph(text).paragraph_format.left_indent = Pt(indent)
    assert [(it.text, it.kind, it.level) for it in read(document)] == [
        ("자리요", "bullet", 1),
        ("좌석 예약을 새로 구현", "bullet", 2),
        ("쿠폰", "bullet", 1),
        ("학력", "paragraph", 1),
    ]


def test_an_employer_that_spans_rows_is_named_in_each(read):
    rows = [
        ["회사명", "기간", "프로젝트명"],
        ["물결", "2022.01 ~ 2022.04", "재고 화면"],
        ["", "2022.05 ~ 2022.09", "알림"],
    ]
    assert texts(read(word_of(rows)))[-3:] == ["프로젝트명: 알림", "회사명: 물결", "기간: 2022.05 ~ 2022.09"]


def test_a_private_employer_is_not_copied_to_the_rows_below(read):
    rows = [["회사명", "기간", "프로젝트명"], ["<private>", "", ""], ["물결", "2022", "재고"], ["</private>", "", ""]]
    read_text = " ".join(texts(read(word_of([*rows, ["", "2023", "알림"]]))))
    assert ("알림" in read_text, "물결" in read_text) == (True, False)


def test_a_header_with_unusual_names_is_known_by_the_dates_below_it(read):
    rows = [["기간", "일한 곳"], ["2022.01 ~ 2022.04", "물결"]]
    assert texts(read(word_of(rows)))[1:] == ["물결", "기간: 2022.01 ~ 2022.04"]


def test_tables_set_in_one_hangul_paragraph_each_follow_their_heading(read, tmp_path):
    document = HwpxDocument.new()
    paragraph = document.add_paragraph("")
    for name, text in [("경력", "물결"), ("자격증", "운전면허")]:
        paragraph.add_run(name)
        paragraph.add_table(1, 1).set_cell_text(0, 0, text)
    for text in ("", "끝"):
        document.add_paragraph(text)
    document.save_to_path(str(tmp_path / "b.hwpx"))
    blocks = read((tmp_path / "b.hwpx").read_bytes(), "a.hwpx")
    assert (texts(blocks), blocks[-1].is_apart) == (["경력", "물결", "자격증", "운전면허", "끝"], True)


def test_a_few_accents_in_utf_8_are_not_taken_for_hangul(read):
    resume = json.loads((SAMPLES / "resume.json").read_text(encoding="utf-8"))
    resume["basics"]["name"] = "Zoë Côté-Françäî"
    assert read(json.dumps(resume, ensure_ascii=False, indent=2), "a.json")[0].text == "Zoë Côté-Françäî"


@pytest.mark.parametrize(
    ("source", "text", "bold"),
    [
        ("##Projects", "Projects", False),
        ("<span>Elm Post</span><span>May 2020</span>", "Elm Post | May 2020", False),
        ("<b>Elm Post</b>, Reno", "Elm Post, Reno", True),
        ("2020 - 2021: **Elm Post**", "2020 - 2021: Elm Post", True),
        ("- **Tide alerts**", "Tide alerts", True),
        ("**지표(응답 시간)**를 쟀습니다.", "지표(응답 시간)를 쟀습니다.", False),
        ("Raised 2**10 cases", "Raised 2**10 cases", False),
        ("\n---\ntitle: CV\n\nlayout: page\n---\nIda", "Ida", False),
    ],
)
def test_markdown_is_read_as_its_writer_meant_it(read, source, text, bold):
    assert [(block.text, block.bold) for block in read(source, "a.md")] == [(text, bold)]


@pytest.mark.parametrize(
    "period",
    [
        *["'21.03 ~ '22.06", "202103 ~ 202206", "2021 09 - 11", "2016 / 09", "2021 . 03 ~ 2021 . 04", "2021년 여름"],
        *["2021.03.02(화) ~ 2021.06.04(금)", "2021년 3월부터 2022년 6월까지", "2021.03 ~ (현재)", "2021.03 → 재직"],
        *["Since March 2019", "2019 onwards", "Q1 2021 - Q3 2022", "Sep 15 - now", "1st Jan 2019 through 3rd May 2020"],
    ],
)
def test_an_unusual_period_is_taken_whole(period):
    assert split_period(f"Guide | {period}") == (period, "Guide")


@pytest.mark.parametrize(
    "text", ["Cut it from 2000 to 300 ms", "Python 3.10 - 3.12", "20.5 ~ 21.5% 개선", "May 15 users"]
)
def test_figures_that_look_like_dates_are_none(text):
    assert split_period(text)[0] == ""


def test_a_numbered_name_may_begin_with_a_digit_but_a_date_has_no_number():
    assert [without_number(text) for text in ("3. 3D 미로", "21. 03 입사")] == ["3D 미로", "21. 03 입사"]
