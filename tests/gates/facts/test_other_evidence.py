"""Background, the posting and public facts as evidence."""

from datetime import date

import pytest

from geode_tui.model.case import Case
from geode_tui.workflow.checking.analyser import judge
from tests.gates.facts.cases import case_of, gates, rules, stops

BACKGROUND = [
    {"kind": "employment", "name": "백엔드 개발자", "organisation": "가람", "period": "19.01~20.12"},
    {"kind": "employment", "name": "파트장", "organisation": "누리", "period": "2020.07~2021.12"},
    {"kind": "education", "name": "학사", "organisation": "한빛대학교", "period": "2015~2019", "detail": "학점 3.72"},
    {"kind": "skill", "name": "Java, Redis"},
    {"kind": "certificate", "name": "정보처리기사, AWS Certified Solutions Architect"},
    {"kind": "language", "name": "TOEIC", "detail": "850"},
]
POSTING = "Needs 5 years of experience. Our Kafka cluster serves 30,000 shops."


@pytest.mark.parametrize(
    "draft",
    [
        "3년의 경력이 있습니다.",
        "I have two years of experience.",
        "가람에서 2년 동안 근무했습니다.",
        "누리에서 파트장으로 일했습니다.",
        "학점은 3.72입니다.",
        "토익 850점입니다.",
        "Redis를 다룰 수 있습니다.",
        "정보처리기사 자격증이 있습니다.",
        "I'm an AWS Certified Solutions Architect.",
        "I have a bachelor's degree.",
    ],
)
def test_background_supports_what_follows_from_it(draft):
    assert stops(case_of(draft, background=BACKGROUND)) == []


@pytest.mark.parametrize(
    ("rule", "words", "draft"),
    [
        ("number_years", "4년", "4년의 경력이 있습니다."),
        ("number_years", "5년", "5년차 개발자입니다."),
        ("number_differs", "3년", "가람에서 3년 동안 근무했습니다."),
        ("date_of_another", "2021년", "가람에서 2021년부터 일했습니다."),
        ("number_differs", "4.2", "학점은 4.2입니다."),
        ("number_differs", "950점", "토익 950점입니다."),
        ("technology_listed", "Redis", "Redis로 캐시를 만들었습니다."),
        ("claim_event", "SQLD", "SQLD 자격증을 취득했습니다."),
        ("claim_honour", "have a PhD", "I have a PhD."),
        ("number_unfound", "2020년", "유럽연합은 2020년에 법을 바꿨습니다."),
    ],
)
def test_background_supports_no_more_than_that(rule, words, draft):
    assert (rule, words) in stops(case_of(draft, background=BACKGROUND))


def test_a_job_with_no_end_counts_up_to_today():
    job = {"employer": "Ledgerly", "period": f"Jan {date.today().year - 4} – Present"}
    assert stops(case_of("I have 4 years of experience.", job)) == []
    assert rules(case_of("I have over 6 years of experience.", job)) == ["number_years"]


def test_too_many_years_are_shown_against_the_total():
    jobs = {"employer": "Elm", "period": "2020.01~2021.12"}, {"employer": "Ash", "period": "2022.01~2022.07"}
    (finding,) = judge(case_of("I have 6 years of experience.", *jobs)).blocks
    assert "2 years 7 months" in finding.message


@pytest.mark.parametrize("kind", ["facts", "public_facts"])
@pytest.mark.parametrize(
    ("draft", "expected"),
    [
        ("Your Kafka cluster serves 30,000 shops.", []),
        ("Your posting asks for 5 years of experience.", []),
        ("I have 5 years of experience.", ["number_not_yours"]),
        ("I served 30,000 shops.", ["number_unclear"]),
        ("I built a Kafka cluster.", ["technology_employers"]),
    ],
)
def test_what_is_known_of_the_employer_or_the_world_says_nothing_of_the_writer(draft, expected, kind):
    assert rules(case_of(draft, **{kind: [POSTING]})) == expected


def test_a_sentence_filed_as_true_passes_but_one_copied_from_the_posting_is_still_checked():
    sentence = "I have 5 years of experience."
    for filed in ({"background": [{"detail": sentence}]}, {"public_facts": [sentence]}):
        assert judge(case_of(sentence, **filed)).sentences == ()
    posting = {"id": "C000", "text": sentence}
    assert judge(Case(id="a", draft=f"{sentence} <!-- evidence: C000 -->", facts=[posting])).sentences


@pytest.mark.parametrize("state", [{"confirmed": False}, {"disclosure": "blocked"}])
def test_background_that_is_unconfirmed_or_private_cannot_be_cited(state):
    assert gates(case_of("I can use Java.", background=[{"name": "Java", **state}])) == ["evidence"]


def test_blind_hiring_knows_the_school_from_the_background():
    assert ("blind_stated", "한빛대") in stops(case_of("한빛대가 좋았습니다.", background=BACKGROUND, blind=True))
