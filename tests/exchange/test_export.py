import io

import docx
import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

from geode_tui.errors import BlockedError, GeodeError
from geode_tui.exchange import writers
from geode_tui.exchange.blocks import bullet, heading, paragraph
from tests.exchange.conftest import TEXT


def text_of(path):
    if path.suffix == ".pdf":
        return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())
    if path.suffix == ".docx":
        return "\n".join(found.text for found in docx.Document(str(path)).paragraphs)
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("suffix", writers.FORMATS)
def test_an_answer_is_exported_alone_and_an_application_with_its_questions(geode, answer, tmp_path, suffix):
    answer()
    one, whole = tmp_path / f"one.{suffix}", tmp_path / f"whole.{suffix}"
    geode("export", "A001/Q1", "--out", one)
    geode("export", "한빛페이", "--out", whole)
    assert text_of(one).strip() == TEXT
    assert all(part in text_of(whole) for part in ("한빛페이 · 백엔드", "1. 자유롭게 작성하세요.", TEXT))
    assert "evidence" not in text_of(whole)


def test_one_unapproved_answer_stops_the_application_until_it_is_left_out(geode, answer, tmp_path):
    answer()
    answer("아직 쓰는 중입니다.", approved=False)
    out = tmp_path / "all.md"
    with pytest.raises(BlockedError, match=r"(?s)A001/Q2.*--approved-only"):
        geode("export", "A001", "--out", out)
    assert not out.exists()
    reply = geode("export", "A001", "--out", out, "--approved-only")
    assert "쓰는 중" not in text_of(out)
    assert "A001/Q2" in reply.warnings[0]


def test_approved_only_is_no_way_round_approval(geode, answer):
    answer(approved=False)
    for target in ("A001", "A001/Q1"):
        with pytest.raises(BlockedError):
            geode("export", target, "--approved-only")


def test_the_named_format_beats_the_suffix_and_a_file_is_kept_without_force(geode, answer, tmp_path):
    answer()
    out = tmp_path / "answer.txt"
    geode("export", "A001/Q1", "--out", out, "--format", "pdf")
    with pytest.raises(GeodeError, match="--force"):
        geode("export", "A001/Q1", "--out", out)
    assert out.read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(("named", "out", "cause"), [("pdf", None, "--out"), (None, "a.hwp", "hwp"), ("x", "a", "“x”")])
def test_a_format_that_cannot_be_written_is_refused(named, out, cause):
    with pytest.raises(GeodeError, match=cause):
        writers.choose_format(named, out)


MARKUP = [
    "<b>굵게</b> & <img src=x> &amp; <font name='x'>",
    "*a* __b__ `c` snake_case [x](y) ![x](y) a\\*b",
    "# 제목",
    "1. 첫째",
    "- 목록",
    "> 인용",
    "3~5월과 6~8월 ~~취소~~",
    "[각주]: 주소",
]


@pytest.mark.parametrize("text", MARKUP)
def test_text_never_becomes_markup(text):
    markdown = writers.render([heading(text), paragraph(text), bullet(text)], "md").decode()
    tokens = MarkdownIt().enable("strikethrough").parse(markdown)
    shown = [[(child.type, child.content) for child in token.children] for token in tokens if token.type == "inline"]
    assert shown == [[("text", text)]] * 3


def test_text_never_becomes_markup_in_a_pdf():
    pdf = writers.render([paragraph(text) for text in MARKUP], "pdf")
    assert PdfReader(io.BytesIO(pdf)).pages[0].extract_text().splitlines() == MARKUP


def test_every_font_is_embedded_with_a_regular_and_a_bold_face():
    pdf = writers.render([heading("제목 韓"), paragraph("똠방각하 Łukasz Çağlar")], "pdf")
    page = PdfReader(io.BytesIO(pdf)).pages[0]
    used = [font.get_object() for font in page["/Resources"]["/Font"].values()]
    assert all("/FontFile2" in font.get("/FontDescriptor", {}) for font in used)
    assert {font["/BaseFont"].rpartition("-")[2] for font in used} == {"Regular", "Bold"}
    assert page.extract_text().split() == ["제목", "韓", "똠방각하", "Łukasz", "Çağlar"]


def test_a_character_that_no_font_has_is_named_instead_of_lost():
    with pytest.raises(GeodeError, match="U\\+1F680"):
        writers.render([paragraph("출시 🚀")], "pdf")


def test_a_named_font_that_cannot_be_used_is_reported(monkeypatch, tmp_path):
    monkeypatch.setenv("GEODE_PDF_FONT", str(tmp_path / "missing.ttf"))
    with pytest.raises(GeodeError, match=r"missing\.ttf"):
        writers.render([paragraph("가")], "pdf")
