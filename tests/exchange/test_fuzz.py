"""Whatever a file holds, the parsers give a result or a message, and a sheet's rows all turn up."""

import json
import os

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from geode_tui.errors import GeodeError
from geode_tui.exchange.readers import json_resume, markdown, text, web_page
from geode_tui.exchange.readers.pdf_layout import page_blocks
from geode_tui.exchange.readers.pdf_lines import Face, Glyph, Page
from geode_tui.exchange.readers.source import Document
from geode_tui.exchange.resume_reading import read_resume
from geode_tui.exchange.sheets import career_ops, delimited
from geode_tui.exchange.sheets.dates import DATE_ORDERS
from geode_tui.exchange.sheets.plan import plan_import
from geode_tui.exchange.sheets.report import describe_reading, preview_cells
from geode_tui.exchange.sheets.sheet import Choices, Sheet

fuzz = settings(
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "100")),
    suppress_health_check=list(HealthCheck),
)


def made_of(pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=3), max_size=40).map("".join)


DOCUMENT = made_of(
    [
        *["\n", "\n\n", "\n# ", "\n### ", "\n- ", "\n  - ", "\n1. ", "**", "|", "\n|-|-|\n", "[", "]", ": ", "■ ", " "],
        *[
            "경력",
            "프로젝트명",
            "기간",
            "성과",
            "학력",
            "쓰세요",
            "했습니다.",
            "2025.03 ~ ",
            "Built it.",
            "Java",
            "```",
        ],
        *["<li>", "</ul>", "<h1>", "<script>", "</script>", "<!--", "<br>", "&#", "<table>", "---"],
    ]
)
CELLS = made_of(
    [
        *[",", ",", "\n", '"', "\t", "|", "'=", "가", "?", "서탈", "합격", "1차 면접", "3/7", "25/03/24", "2026-02-30"],
        *["46088", "17:00", "~", "9999.", "D-3", "Applied 2026-13-45", "상시", "회사", "\n|-|\n"],
    ]
)
HEADERS = [
    "",
    "회사,직무,상태,결과,지원일,마감,메모\n",
    "| Company | Status | Score | Report | Date | Notes |\n",
    "company,status,stages,closing_reason,applied_at,deadline,geode_id\n",
]


def propose_all(blocks):
    resume = read_resume([block for block in blocks if block.text.strip()])
    assert all(card.label.strip() or card.period for card in (*resume.stories, *resume.background))


def read_with(reader, content):
    try:
        return reader.read(Document("a", content.encode(), lambda line: None))
    except GeodeError:
        return []


@fuzz
@given(DOCUMENT, st.sampled_from([text, markdown, web_page]))
def test_documents(content, reader):
    propose_all(read_with(reader, content))


KEYS = st.sampled_from(["name", "highlights", "startDate", "keywords", "summary", "position"])
VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=5), lambda it: st.lists(it) | st.dictionaries(KEYS, it), max_leaves=12
)


@fuzz
@given(st.dictionaries(st.sampled_from(["basics", "work", "projects"]), VALUES))
def test_json_resumes(resume):
    propose_all(read_with(json_resume, json.dumps(resume)))


WORDS = st.sampled_from(["•", " 기간", " 회사명", "경력", " 12", " 분", "가 나" * 20, "했다. ", "-"])
PIECES = st.tuples(WORDS, st.sampled_from([0.0, 60.0, 300.0]), st.sampled_from([0.0, 11.0]), st.booleans())


@fuzz
@given(st.lists(st.lists(PIECES, min_size=1, max_size=4), min_size=1, max_size=8))
def test_pdf_layout_loses_no_letter(rows):
    page = Page()
    for number, row in enumerate(rows):
        x = 0
        for words, gap, size, bold in row:
            x += gap
            page.glyphs += [Glyph(letter, x, x := x + 10, number * 14, size, Face(bold)) for letter in words]
    blocks = page_blocks([page])
    read = "".join(block.text for block in blocks)
    written = "".join(glyph.text for glyph in page.glyphs)
    assert all(read.count(letter) >= written.count(letter) for letter in "경1분가했")
    propose_all(blocks)


@fuzz
@given(st.sampled_from(HEADERS), CELLS, st.sampled_from([None, *DATE_ORDERS]))
def test_sheets(header, content, order):
    try:
        tables = (career_ops if "|" in header else delimited).read((header + content).encode(), "a")
        sheet = Sheet.choose(tables, Choices(date_order=order), "a")
    except GeodeError:
        return
    plan = plan_import(sheet, [])
    assert plan.obstacle == "columns" or [line.number for line in plan.lines] == [row.number for row in sheet.body]
    assert all(line.remarks for line in plan.lines if line.fate != "new")
    assert all(len(preview_cells(line)) == 7 for line in plan.lines)
    assert describe_reading(sheet, plan, tables)


@fuzz
@given(
    st.lists(
        made_of(["=", "'", "-", " ", "\t", '"', ",", "\n"]).filter(lambda it: not {"\r", "\0"} & set(it)), max_size=5
    )
)
def test_any_cell_survives_the_formula_guard(cells):
    row = ["company", "position", *cells, "end"]
    assert delimited.read(delimited.write([row]), "a")[0].rows[0].cells == row
