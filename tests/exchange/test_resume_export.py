import io
import json
import re
from datetime import date

import docx
import pypdfium2
import pytest
from pypdf import PdfReader

from geode_tui.exchange import writers
from geode_tui.exchange.letter_layout import is_letter, letter_document
from geode_tui.exchange.readers import read_document
from geode_tui.exchange.resume_reading import read_resume
from geode_tui.exchange.writers.document import StyledDocument, StyledLine
from geode_tui.exchange.writers.pdf import write
from geode_tui.model.application import Application, TrackerRow
from geode_tui.model.cards import Background
from geode_tui.model.resume import Letterhead
from geode_tui.text.sentence.dates import read_period
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.applications.application_edits import set_posting
from geode_tui.workflow.cards.card_edits import add_card
from geode_tui.workflow.tailoring.letterhead import letterhead
from scripts.sample_documents import PEOPLE, fill

HEAD = Letterhead(name="Jordan Reyes", contacts=["jordan@example.com", "Denver, CO"], paper="letter")
APPLICATION = Application(row=TrackerRow(company="Harborline", position="Engineer"))


def entries(stories, background):
    def deeds(story):
        lines = (*story.actions, *(result.text for result in story.results))
        return frozenset(re.sub(r" \((team result|팀 성과)\)", "", line) for line in lines)

    return {(it.title, it.employer, read_period(it.period), deeds(it)) for it in stories} | {
        (it.kind, it.name, it.organisation, read_period(it.period)) for it in background
    }


@pytest.mark.parametrize("suffix", ["md", "pdf", "docx", "json"])
@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_importer_gets_the_same_entries_back(geode, vault, tmp_path, language, suffix):
    out = tmp_path / f"resume.{suffix}"
    geode("resume", fill(vault, language).id, "--out", out)
    read = read_resume(read_document(out).blocks)
    assert entries(read.stories, read.background) == entries(vault.cards.stories(), vault.cards.background())


def test_the_pdf_draws_its_hangul_and_reads_in_order(geode, vault, tmp_path):
    text = geode("resume", fill(vault, "ko").id, "--out", tmp_path / "resume.pdf").data["text"]
    page = pypdfium2.PdfDocument(tmp_path / "resume.pdf")[0]
    read = page.get_textpage()
    assert re.findall(r"\w+", read.get_text_range().replace("이력서", "")) == re.findall(r"\w+", text)
    left, bottom, right, top = read.get_charbox(0)
    syllable = page.render(crop=(left, bottom, page.get_width() - right, page.get_height() - top)).to_pil()
    assert syllable.convert("L").getextrema()[0] < 128


def test_json_resume_has_the_schemas_keys_and_dates(geode, vault):
    resume = json.loads(geode("resume", fill(vault, "en").id, "--format", "json").text)
    assert resume["basics"]["email"] == "jordan@example.com"
    assert resume["basics"]["profiles"] == [{"url": "https://example.com/jordan"}]
    assert [(job["startDate"], job.get("endDate")) for job in resume["work"]] == [
        ("2023-04", None),
        ("2020-07", "2023-03"),
    ]
    assert resume["certificates"] == [{"name": "Certified Kubernetes Administrator", "date": "2024"}]


def test_choices_made_in_the_shell_are_kept(geode, vault):
    application = fill(vault, "en")
    geode("resume", application.id, "--drop", "E004", "--first", "B002")
    text = geode("resume", application.id).text
    assert "Slowlog" not in text and text.index("Pinecrest") < text.index("Cartwheel")
    assert "Slowlog" in geode("resume", application.id, "--reset").text


@pytest.mark.parametrize(
    ("posting", "paper"), [("Austin, TX", "letter"), ("Based in London", "a4"), ("Remote", "letter"), ("판교", "a4")]
)
def test_the_paper_is_that_of_the_job_or_else_of_the_applicant(vault, posting, paper):
    application = fill(vault, "en")
    set_posting(vault, application.id, posting, "")
    assert letterhead(vault, application, "en").paper == paper


def letter_lines(text):
    document = letter_document(text, HEAD, APPLICATION, date(2026, 12, 21))
    paragraphs = docx.Document(io.BytesIO(writers.render([], "docx", document))).paragraphs
    return "\n".join(paragraph.text for paragraph in paragraphs).split("\n")


def test_a_letter_gets_a_letterhead_a_date_a_recipient_and_a_name():
    assert letter_lines("Dear team,\n\nI built a queue.\n\nSincerely,") == [
        *("Jordan Reyes", "Application for Engineer", "jordan@example.com | Denver, CO", "December 21, 2026"),
        *("Hiring Team", "Harborline", "Dear team,", "I built a queue.", "Sincerely,", "Jordan Reyes"),
    ]


def test_what_a_letter_already_says_is_not_said_twice():
    own = "Jordan Reyes\njordan@example.com\n\nMay 4, 2026\n\nAda Moss\nHarborline\n\nDear Ada,\n\nI built a queue."
    assert letter_lines(own)[3:] == ["May 4, 2026", "Ada Moss", "Harborline", "Dear Ada,", "I built a queue."]


def test_a_letters_pdf_has_a_title_and_the_paper_of_its_market():
    document = letter_document(PEOPLE["en"]["letter"], HEAD, APPLICATION, date(2026, 12, 21))
    pdf = PdfReader(io.BytesIO(writers.render([], "pdf", document)))
    assert pdf.metadata.title == "Jordan Reyes – Cover letter – Harborline"
    assert pdf.pages[0].mediabox[2:] == [612, 792]


def test_an_essay_that_greets_its_reader_is_no_letter():
    assert not is_letter("지원 동기를 쓰세요.", "안녕하세요.\n\n결제 서버를 만들었습니다.")
    assert is_letter("Cover letter (300 words)", "I built a queue.")


def test_an_exported_cover_letter_does_not_open_with_its_question(geode, answer, tmp_path):
    answer(question="Cover letter (300 words)")
    (warning,) = geode("export", "A001", "--out", tmp_path / "letter.docx").warnings
    assert "profile" in warning
    text = "\n".join(paragraph.text for paragraph in docx.Document(str(tmp_path / "letter.docx")).paragraphs)
    assert "한빛페이 채용 담당자님께" in text and "Q1" not in text and "300 words" not in text


def test_military_service_comes_back_from_json_resume(geode, vault, tmp_path):
    application = fill(vault, "ko")
    for rank, force, period in [
        ("병장 만기전역", "카투사", "2019.03 ~ 2020.09"),
        ("하사", "육군", "2020.10 ~ 2021.03"),
    ]:
        card = Background(kind="military", name=rank, organisation=force, period=period, detail="통신병")
        add_card(vault, card, confirm_via="app")
    geode("resume", application.id, "--out", tmp_path / "resume.json")
    read = read_resume(read_document(tmp_path / "resume.json").blocks).background
    assert {(it.name, it.organisation, it.period, it.detail) for it in read if it.kind == "military"} == {
        ("병장 만기전역", "카투사", "2019-03 ~ 2020-09", "통신병"),
        ("하사", "육군", "2020-10 ~ 2021-03", "통신병"),
    }


def test_a_few_lines_do_not_get_a_page_of_their_own():
    def pages(count):
        document = StyledDocument("", [StyledLine("bullet", text=f"Line {n}") for n in range(count)], HEAD)
        return [len(page.extract_text().split("Line")) - 1 for page in PdfReader(io.BytesIO(write(document))).pages]

    assert pages(45) == [45]
    assert pages(60) == [42, 18]


@pytest.mark.parametrize(("blind", "changes"), [("off", 0), ("on", 1)])
def test_filling_in_the_letterhead_keeps_an_approval_unless_hiring_is_blind(geode, vault, answer, blind, changes):
    answer(question="Cover letter (300 words)")
    geode("apply", "edit", "A001", "--blind", blind)
    geode("approve", "A001/Q1", "--confirm-all")
    geode("profile", "--name", "Jordan Reyes", "--contact", "jordan@example.com")
    assert len(Answer.load(vault, "A001/Q1").changes()) == changes


def test_a_letter_wrapped_by_hand_is_set_anew_but_its_lists_and_closing_are_not():
    body = "I have run the night shift at a depot for\nthree years, and would like to do so for you."
    wrapped = f"{body}\nBest regards,\nJordan"
    listed = "These are the tools that I have used the most\n- scanners\n- forklifts"
    document = letter_document(f"Dear team,\n\n{listed}\n\n{wrapped}", HEAD, APPLICATION, date(2026, 1, 5))
    assert [line.text for line in document.lines[-2:]] == [listed, wrapped.replace("for\nthree", "for three")]
