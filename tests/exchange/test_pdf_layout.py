"""Where a PDF's letters stand, and the order in which they are drawn, give its blocks. Everyone here is fictional."""

import io

import pytest
from reportlab.pdfgen.canvas import Canvas
from rich.cells import cell_len

from geode_tui.exchange.readers import read_document
from geode_tui.exchange.readers.pdf_layout import page_blocks
from geode_tui.exchange.readers.pdf_lines import Face, Glyph, Page
from tests.exchange.files import write


def box(x, row, *lines, size=10):
    """Lines one below the other. A leading * makes one bold."""
    glyphs = []
    for number, line in enumerate(lines, row):
        left = x
        for letter in line.removeprefix("*"):
            right = left + size / 2 * cell_len(letter)
            glyphs.append(Glyph(letter, left, right, 14 * number, size, Face(line[0] == "*")))
            left = right
    return glyphs


def texts(*pages):
    return [block.text for block in page_blocks([Page(glyphs) for glyphs in pages])]


def test_cards_side_by_side_are_read_one_at_a_time():
    cards = [[f"*{name}", f"Built the {name} app.", f"Ran {name} tests."] for name in ("Tide", "Fern", "Kiln", "Loom")]
    places = [(50, 0), (300, 0), (50, 4), (300, 4)]
    page = [glyph for place, card in zip(places, cards, strict=True) for glyph in box(*place, *card)]
    assert texts(page) == [line.removeprefix("*") for card in cards for line in card]


def test_dates_at_the_right_stay_on_their_lines_though_drawn_as_a_box():
    page = box(50, 0, "*Elm Post", "Tester") + box(400, 0, "Reno, NV", "2020 - 2021")
    assert texts(page) == ["Elm Post | Reno, NV", "Tester | 2020 - 2021"]


ENTRIES = [
    (["Mar 2022 -", "May 2024"], ["*Tester, Elm Post", "• Wrote the checks for the parcel scanner.", "• Ran them."]),
    (["Jun 2020 -", "Dec 2021"], ["*Clerk, Oat Mill", "• Kept the ledger of the northern silos.", "• Filed it."]),
]


@pytest.mark.parametrize("margin_first", [False, True])
def test_dates_that_wrap_in_a_margin_join_their_title(margin_first):
    notes, bodies = ([box(x, 4 * at, *it[side]) for at, it in enumerate(ENTRIES)] for side, x in enumerate((50, 150)))
    boxes = [*notes, *bodies] if margin_first else [notes[0], bodies[0], notes[1], bodies[1]]
    blocks = page_blocks([Page([glyph for part in boxes for glyph in part])])
    assert [block.text for block in blocks if block.bold] == [
        "Mar 2022 - May 2024 | Tester, Elm Post",
        "Jun 2020 - Dec 2021 | Clerk, Oat Mill",
    ]
    assert [block.kind for block in blocks] == ["paragraph", "bullet", "bullet"] * 2


def test_an_employer_centred_in_a_margin_comes_before_its_entry():
    duties = [f"• Checked the parcels of depot number {number}." for number in range(4)]
    page = box(50, 1, "*Elm Post", "2020 - 2021") + box(150, 0, *duties)
    assert texts(page) == ["Elm Post", "2020 - 2021", *(duty[2:] for duty in duties)]


def test_a_sidebar_on_the_right_does_not_cut_into_a_job_that_goes_on_overleaf():
    duties = [f"• Checked the parcels of depot number {number}." for number in range(5)]
    first = box(50, 0, "*Experience", *duties) + box(430, 0, "*Skills", "Go", "SQL", "Bash")
    last = "Wrote a report on every depot that lies between the coast and the northern hills."
    assert texts(first, box(50, 0, f"• {last}", "*Education"))[6:8] == [last, "Skills"]


def test_a_wrapped_value_goes_on_under_its_label():
    value = ["Python, Go, SQL, Terraform, Ansible, Docker, Grafana, Redis,", "Kafka"]
    assert texts(box(50, 0, "Tools") + box(150, 0, *value)) == [f"Tools | {' '.join(value)}"]


def test_dates_that_wrap_at_the_end_of_a_line_are_whole():
    lines = ["Elm College of Tides and Ferries / Reno, NV / March 2019 - August", "2019"]
    assert texts(box(50, 0, *lines)) == [" ".join(lines)]


def test_a_narrow_list_is_not_taken_for_a_paragraph():
    left = ["*Skills", "Route maps", "Rota plans", "Till work", "*Languages", "Welsh"]
    right = ["*Experience", "*Clerk, Oat Mill", "2020 - 2021", "• Kept the ledger.", "• Filed it."]
    assert texts(box(50, 0, *left) + box(125, 0, *right))[1:4] == left[1:4]


def test_a_line_under_a_bullets_text_is_one_deeper_and_so_is_another_mark():
    page = box(50, 0, "● Tide alerts") + box(60, 1, "Warns of floods") + box(50, 2, "- Wrote it", "● Fern")
    assert [(block.kind, block.level) for block in page_blocks([Page(page)])] == [("bullet", it) for it in (1, 2, 2, 1)]


def test_a_title_parts_from_the_smaller_text_after_it():
    assert texts(box(50, 0, "*물결상사 ", size=12) + box(104, 0, "결제팀 사원")) == ["물결상사 | 결제팀 사원"]


def test_a_korean_word_that_the_line_broke_is_whole_and_two_words_stay_two():
    lines = [
        "정산 데이터를 매일 모아 검증하는 배치를 만들고 빠진 주문 데",
        "이터를 찾아 담당 부서에 알리는 기능과 정산 화면을 새로 만든",
        "정산 담당으로 일했습니다.",
    ]
    assert texts(box(50, 0, *lines)) == [f"{lines[0]}{lines[1]} {lines[2]}"]


def test_a_last_letter_that_holds_the_line_break_is_kept():
    page = box(50, 0, "Tide alerts", "Fern")
    page[10] = Glyph("s\n", page[10].left, page[10].right, 0, 10)
    assert texts(page) == ["Tide alerts", "Fern"]


def test_text_drawn_twice_is_bold_and_text_that_overlaps_does_not_mingle():
    page = box(50, 0, "Fern") + box(50.3, 0, "Fern") + box(50, 1, "2020 - 2021 remote") + box(110, 1, "Clerk")
    first, second = page_blocks([Page(page)])
    assert (first.text, first.bold, second.text) == ("Fern", True, "2020 - 2021 remote | Clerk")


def test_turned_text_is_kept_out_of_the_lines_that_it_passes(tmp_path):
    output = io.BytesIO()
    canvas = Canvas(output)
    for number in range(3):
        canvas.drawString(60, 700 - 14 * number, f"Duty {number}.")
    canvas.rotate(90)
    canvas.drawString(670, -30, "Draft copy")
    canvas.save()
    blocks = read_document(str(write(tmp_path, "a.pdf", output.getvalue()))).blocks
    assert [block.text for block in blocks] == ["Draft copy", "Duty 0.", "Duty 1.", "Duty 2."]


@pytest.mark.parametrize(("font", "read"), [(b"Inter-Reg", "C++"), (b"Helvetica", "C\ue09d\ue09d")])
def test_private_use_signs_are_read_in_notions_font_alone(tmp_path, font, read):
    output = io.BytesIO()
    canvas = Canvas(output, pageCompression=0)
    canvas.drawString(60, 700, "Wrote the parser in C++")
    canvas.save()
    described = b"/Encoding<</Differences[43/uniE09D]>>/FontDescriptor<</FontName/%s>>/BaseFont/X" % font
    data = output.getvalue().replace(b"/BaseFont /Helvetica /Encoding /WinAnsiEncoding", described)
    (block,) = read_document(str(write(tmp_path, "a.pdf", data))).blocks
    assert block.text.replace(" ", "") == f"Wrotetheparserin{read}"
