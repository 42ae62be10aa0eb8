"""Where a PDF's letters stand, and the order in which they are drawn, give its blocks. Everyone here is fictional."""

import io
from dataclasses import replace

import pytest
from reportlab.pdfgen.canvas import Canvas
from rich.cells import cell_len

from geode_tui.exchange.readers import read_document
from geode_tui.exchange.readers.pdf_layout import page_blocks
from geode_tui.exchange.readers.pdf_lines import ICON, Face, Glyph, Page, Rule
from tests.exchange.files import write
from tests.exchange.laid_out import pdf_of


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


def test_a_line_that_opens_with_a_particle_or_a_joining_dot_goes_on():
    assert texts(box(50, 0, "물결 정산 시스템", "을 새로 만듦")) == ["물결 정산 시스템을 새로 만듦"]
    lines = ["• 매장의 주문·결제 자료를 모아 날마다 검증하고 부서별로 집계", "  ·배포하는 배치 개발"]
    assert texts(box(50, 0, *lines)) == [f"{lines[0][2:]}{lines[1].strip()}"]


FULL = "Checked the parcels of every depot between the coast and the hills"


@pytest.mark.parametrize(
    "lines",
    [[FULL, "Tech Stack: Go"], [f"{FULL}.", "Upkeep"], [f"• {FULL}", "  o Ran them"], [f"• {FULL}", "  ∗ Ran them"]],
)
def test_a_label_a_small_heading_and_a_lesser_bullet_do_not_join_a_full_line(lines):
    assert len(texts(box(50, 0, *lines))) == 2


def test_a_line_break_in_the_last_letter_ends_an_item():
    page = box(50, 0, FULL, "Sorted the returns")
    page[len(FULL) - 1] = replace(page[len(FULL) - 1], text="s\n")
    assert texts(page) == [FULL, "Sorted the returns"]


def test_a_title_that_wraps_beside_its_dates_is_whole():
    page = box(50, 0, f"*{FULL}", "*Again") + box(300, 1, "2020 - 2021")
    assert texts(page) == [f"{FULL} Again | 2020 - 2021"]


def test_an_icon_is_a_bullet_before_a_sentence_and_nothing_elsewhere():
    blocks = page_blocks([Page(box(50, 0, f"{ICON} Experience", f"{ICON} 2020 - 2021", f"{ICON} Kept the ledger."))])
    assert [it.text for it in blocks] == ["Experience", "2020 - 2021", "Kept the ledger."]
    assert [it.kind for it in blocks] == ["paragraph", "paragraph", "bullet"]


def test_a_narrow_letter_with_no_name_is_a_space():
    page = [*box(50, 0, "물결"), Glyph("\0", 70, 72.5, 0, 10), *box(72.5, 0, "상사")]
    assert texts(page) == ["물결 상사"]


def test_a_line_that_two_pages_have_at_different_heights_is_no_running_head():
    pages = [box(50, 0, "Tide", "Built it.", "Lessons", "Plan first."), box(50, 0, "Fern", "Lessons", "Test early.")]
    assert texts(*pages).count("Lessons") == 2


def test_a_ruled_forms_last_column_is_no_sidebar():
    rows = [("Contact", "Portfolio"), ("Reno", "None"), ("Education", "Grade"), ("Elm College", "Merit")]
    rows += [("Experience", "Pay"), ("Oat Mill", "Hourly"), ("Kept the ledger.", "Monthly")]
    page = [
        it for at, row in enumerate(rows) for x, text in zip((50, 400), row, strict=True) for it in box(x, at, text)
    ]
    page += box(50, 7, "Filed it.", "Sent it.", "Checked it.", "Bound it.")
    read = " ".join(it.text for it in page_blocks([Page(page, levels=[Rule(y, 50, 500) for y in (20, 48)])]))
    assert read.index("Merit") < read.index("Oat Mill")


def type3_pdf(drawing, descriptor=b""):
    """Codes 1 and 2 are letters. Code 3 has the measures of 2 and no text, and so has the bullet, code 4."""
    boxes = [b"0.1 0.0 0.5 0.7", b"0.1 0.0 0.4 0.6", b"0.1 0.0 0.4 0.6", b"0.1 0.2 0.3 0.4"]
    names = b"1 beginbfchar <01> <0047> <02> <006F> <03> <> <04> <> endbfchar"
    streams = [drawing, b"begincmap " + names + b" endcmap", *(b"0.5 0 %s d1" % it for it in boxes)]
    font = b"/Subtype/Type3/FontMatrix[1 0 0 1 0 0]/FontBBox[0 0 1 1]/FirstChar 1/Widths[.5 .5 .5 .5]/ToUnicode 5 0 R"
    font += b"/CharProcs<</C1 6 0 R/C2 7 0 R/C3 8 0 R/C4 9 0 R>>" + descriptor
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count 1/Kids[3 0 R]>>",
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F<<%s>>>>>>>>" % font,
        *(b"<</Length %d>>\nstream\n%s\nendstream" % (len(it), it) for it in streams),
    ]
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % it for it in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer\n<</Root 1 0 R>>\nstartxref\n0\n%%EOF"


def test_a_bullet_and_a_last_letter_with_no_text_are_known_by_their_measures(tmp_path):
    (block,) = read_document(str(write(tmp_path, "a.pdf", type3_pdf(b"BT /F 10 Tf 60 700 Td <040103> Tj ET")))).blocks
    assert (block.kind, block.text) == ("bullet", "Go")


@pytest.mark.parametrize("weight", [400, 700])
def test_a_variable_font_is_bold_by_its_weight(tmp_path, weight):
    descriptor = b"/FontDescriptor<</FontName/Tide/FontBBox[0 0 1 1]/FontWeight %d>>" % weight
    data = type3_pdf(b"BT /F 10 Tf 60 700 Td <0102> Tj ET", descriptor)
    assert [it.bold for it in read_document(str(write(tmp_path, "a.pdf", data))).blocks] == [weight == 700]


def test_a_drawn_dash_and_a_dingbat_are_bullets(tmp_path):
    output = io.BytesIO()
    canvas = Canvas(output)
    canvas.rect(52, 703, 3, 0.8, stroke=0, fill=1)
    canvas.drawString(60, 700, "Kept the ledger")
    canvas.drawString(60, 680, "Filed it")
    canvas.setFont("ZapfDingbats", 6)
    canvas.drawString(50, 680, "●")
    canvas.save()
    blocks = read_document(str(write(tmp_path, "a.pdf", output.getvalue()))).blocks
    assert [(it.kind, it.text) for it in blocks] == [("bullet", "Kept the ledger"), ("bullet", "Filed it")]


def test_a_bulleted_title_that_fills_its_line_ends_at_its_dates():
    title = f"{FULL} 2020.03 - 2021.02"
    assert texts(box(50, 0, f"*• {title}") + box(60, 1, "Wrote the scanner checks")) == [
        title,
        "Wrote the scanner checks",
    ]


def test_a_pdf_whose_index_is_wrong_is_read_as_a_viewer_reads_it(tmp_path):
    broken = pdf_of([[(60, "Tickets closed")]]).replace(b"xref\n0 ", b"xref\n1 ")
    assert [it.text for it in read_document(str(write(tmp_path, "a.pdf", broken))).blocks] == ["Tickets closed"]
