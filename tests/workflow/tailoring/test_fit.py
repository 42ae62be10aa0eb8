from datetime import date

import pytest

from geode_tui.model.cards import Background, Story
from geode_tui.text.posting.sections import read_posting
from geode_tui.workflow.tailoring.fit import match_posting

TODAY = date(2026, 12, 1)


def job(card_id, name, organisation, period):
    return Background(id=card_id, kind="employment", name=name, organisation=organisation, period=period)


CARDS = [
    card.changed(confirmed=True)
    for card in (
        job("B001", "Software Engineer II", "Ledgerly", "Mar 2023 – Present"),
        job("B002", "Software Engineer", "ShipFast", "Jun 2021 – Jun 2023"),
        job("B003", "Barista", "Corner Cup", "Jan 2015 – Dec 2020"),
        Background(id="B004", kind="education", name="B.S. Computer Science", organisation="Lake State", period="2021"),
        Background(id="B005", kind="skill", name="Kubernetes, Terraform"),
        Story(
            id="E001",
            title="Invoicing",
            employer="Ledgerly",
            actions=["Moved the invoicing service to Go microservices on PostgreSQL"],
            alternatives="We considered Rust.",
            statements=["I have never used gRPC."],
        ),
        Story(id="E002", title="Pricing", employer="ShipFast", actions=["Built a pricing API in Python"]),
        Story(id="E005", title="Migration", actions=["Worked with sales to agree the rollout", "캐시 이중화 운영"]),
        Story(id="E003", title="Secret", actions=["Ran Elasticsearch"], disclosure="blocked"),
    )
] + [Story(id="E004", title="Unconfirmed", actions=["Wrote Scala jobs"])]


def matched(requirement):
    (match,) = match_posting(f"Requirements\n- {requirement}", CARDS, TODAY)
    return match


@pytest.mark.parametrize(
    ("requirement", "evidence"),
    [
        ("4+ years of professional backend experience", ["B001", "B002"]),
        ("7+ years of software engineering experience", []),
        ("Five years of Python", []),
        ("2-4 years of product management", []),
        ("백엔드 개발 경력 3년 이상", ["B001", "B002"]),
        ("Go or Java", ["E001"]),
        ("Hands-on with Kubernetes and Terraform", ["B005"]),
        ("A relational database such as MySQL or Oracle", ["E001"]),
        ("RDBMS 사용 경험이 있으신 분", ["E001"]),
        ("Python 기반 머신러닝 모델 개발 경험", []),
        ("Bachelor's degree in Computer Science", ["B004"]),
        ("Bachelor's degree in Nursing", []),
        ("MS or PhD in Computer Science", []),
        ("Collaborates closely with designers", ["E005"]),
        ("다양한 직군과 원활한 협업이 가능하신 분", ["E005"]),
        ("Excellent presentation skills", []),
        ("Experience designing and maintaining robust, complex APIs", ["E002"]),
        ("Python, Spark, databases such as PostgreSQL", []),
        ("고가용성 시스템을 설계한 경험", ["E005"]),
        ("게임 서버를 개발하거나 운영한 경험", []),
        ("Rust", []),
        ("Experience with gRPC", []),
        ("Elasticsearch", []),
        ("Scala", []),
    ],
)
def test_only_confirmed_own_work_is_evidence(requirement, evidence):
    assert matched(requirement).evidence == evidence


def test_overlapping_jobs_count_once_and_unrelated_ones_not_at_all():
    assert matched("7+ years of software engineering experience").months == 67


def test_years_with_no_subject_are_years_in_the_postings_trade():
    (match,) = match_posting("백엔드 개발자\n[자격 요건]\n- 경력 7년 이상", CARDS, TODAY)
    assert (match.status, match.months) == ("gap", 67)


def test_a_part_that_is_shown_does_not_meet_the_whole():
    match = matched("Expert in C++ or Rust, and Python")
    assert (match.status, match.evidence, match.missing) == ("partly", [], ["Expert in C++ or Rust"])
    assert [passage.text for passage in match.passages] == ["Built a pricing API in Python"]


@pytest.mark.parametrize(
    "posting",
    [
        "What you'll do\n- Run it\n\nWhat we're looking for\n- Java\n\nNice to have\n- Kafka\n\n"
        "Acme is an equal opportunity employer. We offer 401(k) matching.",
        "## Qualifications\n* Java\n## Bonus points\n* Kafka\n## Life here\n* Free lunch",
        "[자격 요건]\r\nㆍJava\r\nㆍ학력 무관\r\n[우대 사항]\r\nㆍKafka\r\n[혜택 및 복지]\r\nㆍ최신 장비",
        "이런 분을 찾고 있어요\n•\nJava\n이런 분이면 더 좋아요!\n•\nKafka\n이렇게 합류해요\n•\n화상 인터뷰",
        "Main requirements:\nYou should have the following:\nJava\nNice to have\nKafka",
        "자격요건\n• Java\n• 포트폴리오를 소개해 주세요.\n우대사항\n• Kafka\n[우리의 개발 환경]\n• 언어 : Go",
        "Requirements: Java\nPreferred: Kafka\nBenefits: lunch",
    ],
)
def test_benefits_and_notices_are_no_requirements(posting):
    asked = [line for line in read_posting(posting) if line.demand != "duty"]
    assert asked == [("Java", "required"), ("Kafka", "preferred")]


def test_without_headings_the_wording_tells():
    posting = "We sell shoes. You have experience with Java. Kafka is a plus. We offer paid leave."
    assert read_posting(posting) == [("You have experience with Java.", "required"), ("Kafka is a plus.", "preferred")]
