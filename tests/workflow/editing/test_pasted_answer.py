import pytest

from geode_tui.errors import GeodeError
from geode_tui.text.draft.addressee import position_in
from geode_tui.text.questions.answered import Answered
from geode_tui.vault.vault import Vault
from geode_tui.workflow.editing.pasted_answer import Posting, is_document, is_posting, job_of, start_answers

LETTER = [Answered("", "I like small farms.")]


def test_the_posting_gives_the_company_and_position_that_were_left_empty():
    vault = Vault()
    vault.create()
    with pytest.raises(GeodeError, match="position"):
        start_answers(vault, LETTER, None, "Fernway", "", Posting("We need a developer."))
    assert start_answers(vault, LETTER, None, "", "", Posting("# Data Engineer\n\nAbout Fernway\nWe water crops.")) == [
        "A001/Q1"
    ]
    application = vault.applications.get("A001")
    assert (application.company, application.position) == ("Fernway", "Data Engineer")


@pytest.mark.parametrize("job", ["the Data Engineer role", "the position of Data Engineer", "a job as a Data Engineer"])
def test_the_position_is_read_from_the_letter(job):
    assert position_in(f"I am applying for {job} at Fernway.") == "Data Engineer"


def test_an_answer_joins_the_unsent_application_for_its_job_though_another_is_selected():
    vault = Vault()
    vault.create()
    for company in ("Fernway", "Tidewell"):
        start_answers(vault, LETTER, None, company, "Backend", Posting())
    assert start_answers(vault, LETTER, vault.applications.get("A002"), "Fernway", "Backend", Posting()) == ["A001/Q2"]


@pytest.mark.parametrize(
    ("posting", "job"),
    [
        ("[다온택배] 백엔드 개발자 채용\n배송을 맡습니다.", ("다온택배", "백엔드 개발자")),
        ("[신입] 백엔드 개발자 모집 공고", ("", "백엔드 개발자")),
        ("Data Engineer\nFernway | Leeds\n\nFernway waters crops.", ("Fernway", "Data Engineer")),
        ("Data Engineer\nLeeds | Full time\n\nWe water crops.", ("", "Data Engineer")),
    ],
)
def test_a_postings_head_gives_its_job(posting, job):
    assert job_of(posting, None) == job


def test_a_posting_is_told_from_a_resume_or_an_essay_with_the_same_headings():
    lists = "Responsibilities\n- Build pipelines\n- Run the warehouse\nQualifications\n- Python\n- Strong SQL"
    assert is_posting(lists)
    assert not is_posting(f"Fernway, 2019-2021\nTidewell, 2021-2024\n{lists}")
    assert not is_posting(f"I meet all of these, as my work shows.\n{lists}")


def test_an_essay_is_told_from_an_employers_questions():
    assert is_document("저는 자전거를 고쳤습니다. 봉사자도 가르쳤고 보람을 느꼈습니다.")
    assert not is_document("1. 어려움을 극복했던 경험을 작성해 주세요. (700자)\n2. 입사 후 무엇을 하고 싶습니까?")
