"""`check`: a text against documents or the vault, with no set-up. The samples are fictional."""

from pathlib import Path

import docx
import pytest
from hwpx import HwpxDocument

from geode_tui.commands.marked_text import marked_text
from geode_tui.errors import GeodeError
from geode_tui.model.cards import Fact, Story, Value
from geode_tui.model.finding import Finding, Gate, Span
from geode_tui.text.draft.addressee import employer_in
from geode_tui.vault.vault import Vault
from geode_tui.workflow.cards import card_edits
from geode_tui.workflow.checking import loose_check
from tests.vault.sample import HONEST, contents, geode, put, small_vault
from tests.verifier.fake import fake_verifier  # noqa: F401

SAMPLES = Path(__file__).parent / "samples"
RESUME = SAMPLES / "resume-en.md"
INVENTIONS = [
    "six years", "eight engineers", "2.5 million events per second", "99.99%", "$140K per month", "GPU scheduling",
    "PyTorch", "fraud-detection", "recognized by executive leadership", "promoted twice", "revenue by 22%",
    "Master's degree", "hundreds of companies", "Series B", "NOAA",
]  # fmt: skip


def check(text, tmp_path, *options):
    return geode("check", put(tmp_path / "text.txt", text), *options)


def stops(reply):
    facts = {"number", "technology", "role", "claim", "company", "ownership", "mixing"}
    return [it for it in reply.data["findings"] if it["severity"] == "block" or it["gate"] in facts]


@pytest.mark.parametrize("posting", [[], ["--posting", SAMPLES / "posting-northwind.txt"]])
def test_an_honest_letter_passes_and_no_vault_is_made(posting):
    reply = geode("check", SAMPLES / "letter-honest.txt", "--against", RESUME, *posting)
    assert (reply.exit_code, reply.data["passed"]) == (0, True)
    assert "nobody has confirmed" in " ".join(reply.text.split()) and not Vault().home.exists()


def test_each_invention_is_stopped_at_its_own_words():
    reply = geode("check", SAMPLES / "letter-chatbot.txt", "--against", RESUME)
    text, spans = reply.data["text"], [Span(it["start"], it["end"]) for it in stops(reply)]
    assert reply.exit_code == 1 and text == (SAMPLES / "letter-chatbot.txt").read_text(encoding="utf-8").strip()
    assert [it["quote"] for it in stops(reply)] == [span.of(text) for span in spans]
    places = {words: Span(text.index(words), text.index(words) + len(words)) for words in INVENTIONS}
    assert [words for words, place in places.items() if not any(map(place.overlaps, spans))] == []
    assert "resume-en.md: Reduced AWS spend by 28%" in " ".join(reply.text.split()) and "E001" not in reply.text


def test_the_posting_is_evidence_about_the_employer_alone(tmp_path):
    options = ["--against", RESUME, "--posting", SAMPLES / "posting-northwind.txt"]
    assert stops(check("Northwind Pay moves $12B a year for 30,000 small businesses.", tmp_path, *options)) == []
    assert "gRPC" in [it["quote"] for it in stops(check("I built our ledger with gRPC.", tmp_path, *options))]


def test_several_documents_add_up_and_old_notes_are_ignored(tmp_path):
    notes = put(tmp_path / "notes.txt", "동아리 예약 서비스의 조회 시간을 1.2초에서 0.3초로 줄였다.")
    text = "동아리 예약 서비스의 조회 시간을 1.2초에서 0.3초로 줄였습니다. <!-- evidence: E009 -->"
    assert stops(check(text, tmp_path, "--against", RESUME))
    reply = check(text, tmp_path, "--against", RESUME, "--against", notes)
    assert stops(reply) == [] and "<!--" not in reply.data["text"]


def test_what_another_part_of_the_document_holds_is_not_called_absent():
    story = Story(title="Billing", actions=["I rewrote the billing export script."])
    cards = [story, Value(text="I test all that I write with Jest before anyone reviews it.")]
    grounds = loose_check.as_given([("notes.txt", cards)])
    for tool, blocks in (("Jest", False), ("Cypress", True)):
        verdict = loose_check.check_text(f"I rewrote the billing export in a weekend and added {tool}.", grounds)
        assert [it.blocks for it in verdict.findings if it.span.of(verdict.draft) == tool] == [blocks]


def test_the_length_is_of_the_text_as_given(tmp_path):
    text = "I wrote 12 runbooks.\n\nI mentored 3 junior engineers."
    assert check(text, tmp_path, "--against", RESUME, "--limit", len(text)).data["length"] == len(text)
    assert [it["gate"] for it in stops(check(text, tmp_path, "--against", RESUME, "--limit", 51))] == ["length"]
    assert "at most 9 words" in check(text, tmp_path, "--against", RESUME, "--limit", 9, "--count", "words").text


def test_a_letters_own_contact_details_are_no_fault(tmp_path):
    text = "Maya Okafor\nmaya@example.com | (512) 555-0142\n\nDear Hiring Manager,\n\nI wrote 12 runbooks."
    assert stops(check(text, tmp_path, "--against", RESUME)) == []


def test_without_documents_only_confirmed_records_count_and_nothing_is_written(tmp_path):
    vault = small_vault()
    card_edits.add_card(vault, Story(title="Cache", actions=["I added a Redis cache to the search page."]))
    card_edits.add_card(vault, Fact(text="Larkfield ships 40,000 orders a day."), "A001", confirm_via="app")
    before = contents(vault.home)
    assert stops(check(f"{HONEST}\n\nLarkfield ships 40,000 orders a day.", tmp_path)) == []
    assert check("I added a Redis cache to the search page.", tmp_path).exit_code == 1
    assert contents(vault.home) == before


def test_the_vaults_dictionary_and_purged_terms_count(tmp_path):
    def gates():
        findings = check(f"{HONEST} I liked Nightjar and its recieve step.", tmp_path).data["findings"]
        return {it["gate"] for it in findings} & {"privacy", "spelling"}

    small_vault()
    assert gates() == {"spelling"}
    geode("dictionary", "add", "recieve")
    geode("profile", "--private-term", "Nightjar")
    geode("purge", "--force", "Nightjar")
    assert gates() == {"privacy"}


def test_the_verifier_reads_it_unless_told_not_to(tmp_path, fake_verifier):  # noqa: F811
    fake_verifier.doubted = ["happily"]
    text = "I mentored 3 junior engineers.\n\nI happily wrote 12 runbooks."
    reply = check(text, tmp_path, "--against", RESUME)
    assert reply.data["verifier"] and "happily" in [it["quote"] for it in stops(reply)]
    assert not check(text, tmp_path, "--against", RESUME, "--no-verifier").data["verifier"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [([], "--against RESUME"), (["--against", "nowhere.pdf"], "nowhere.pdf"), (["--limit", 0], "--limit"),
     (["--against", "-", "--posting", "-"], "standard input")],
)  # fmt: skip
def test_bad_input_names_its_cause(tmp_path, options, cause):
    with pytest.raises(GeodeError, match=cause):
        check("I wrote 12 runbooks.", tmp_path, *options)


def test_an_underline_stays_below_its_words_in_hangul_and_across_a_wrap():
    text = "조회를 [b]3초[/b] 줄였고 문의가 없어졌다. 끝."
    findings = [
        Finding(Gate.NUMBER, "block", Span(7, 9), "wrong", ""),
        Finding(Gate.CLAIM, "warn", Span(14, 21), "unsure", ""),
    ]
    assert marked_text(text, findings, lambda finding: [finding.message], 28).split("\n") == [
        "│ 조회를 [b]3초[/b] 줄였고",
        "│           ^^^     ~~~~~~",
        "│ 문의가 없어졌다.",
        "│ ~~~~~~",
        "  ✗ wrong",
        "  ? unsure",
        "│ 끝.",
    ]


@pytest.mark.parametrize(
    ("text", "employer"),
    [
        ("I am applying for the Data Engineer role at Tide Well. I worked at Larkfield.", "Tide Well"),
        ("Dear Tidewell Hiring Team,", "Tidewell"),
        ("Dear Hiring Team,\nI took a role at Larkfield.", ""),
        ("## About Us\n## About Tidewell", "Tidewell"),
        ("그래서 (주)한빛랩에 지원했습니다.", "한빛랩"),
        ("백엔드 직무에 지원했습니다. 귀사에 입사하고 싶습니다.", ""),
        ("저는 한빛랩에서 결제 서버를 만들며 일하고 싶습니다.", "한빛랩"),
    ],
)
def test_the_employer_is_read_from_the_text(text, employer):
    assert employer_in([text]) == employer


@pytest.mark.parametrize("suffix", ["docx", "hwp"])
def test_a_word_processors_essay_counts_its_line_breaks_as_written(tmp_path, suffix):
    lines = ["[작은 서버]", "동아리에서 서버를 만들었습니다.", "", "앞으로도 배우겠습니다."]
    path = tmp_path / f"essay.{suffix}"
    document = docx.Document() if suffix == "docx" else HwpxDocument.new()
    for line in lines:
        document.add_paragraph(line)
    if suffix == "docx":
        document.sections[0].header.paragraphs[0].text = "가상 지원자의 자기소개서"
        document.save(path)
    else:
        document.save_to_path(str(path))
    assert geode("check", path, "--against", RESUME).data["text"] == "\n".join(lines)
