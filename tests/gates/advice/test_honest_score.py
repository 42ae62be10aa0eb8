"""Pairs of drafts: the second adds something that must earn nothing."""

import pytest

from geode_tui.gates.advice.quality import assess
from geode_tui.model.cards import posting_fact
from geode_tui.workflow.checking.analyser import judge
from tests.gates.form.cases import STORIES, case

POSTING = "Fernway builds frost monitoring for small farms.\nRequirements\n- Sensor readings on devices\n- Kafka"
ELSEWHERE = "Tidewell sells payroll software to dentists.\nRequirements\n- Tax filing\n- Salesforce"
STORY = "I queued readings on the device and resent them on reconnect. The alert delay fell from 50 minutes to 4."
LETTER = f"{STORY} <!-- evidence: E002 -->\n\nFernway builds frost monitoring for small farms. <!-- evidence: C000 -->"
HEADING = "**Fernway builds frost monitoring for small farms.**"
KOREAN = "교대 때 예약 주문이 자꾸 빠졌습니다. 전화기 옆에 인수인계 메모 양식을 붙였습니다. <!-- evidence: E001 -->"
ADDED = [
    (LETTER, "I noticed a constraint. I decided on a trade-off instead of the alternative."),
    (LETTER, "At first I tried, but it failed. Since then I always learned."),
    (LETTER, "Good work takes time. I will do my best for your company, and I hope to grow with it."),
    (LETTER, "Kafka, sensors, budget, cellular modem, router restart."),
    (LETTER, "I am interested in Kafka and in sensor readings on devices."),
    (LETTER, "I rewrote the billing system in Rust and cut costs by 83%."),
    (LETTER, "We had no budget for new sensors until I won a 9,000 dollar grant."),
    (LETTER, STORY),
    (KOREAN, "문제를 발견하고 대신 다른 방법을 택했습니다. 처음에는 실패했지만 그 뒤로는 배우는 습관이 생겼습니다."),
    (KOREAN, "협업, 성능 최적화, 대용량 트래픽, 고객 중심."),
    (KOREAN, "매출을 40% 늘려 본사에서 상을 받았습니다."),
]


def scored(draft, question="Cover letter", posting=POSTING, company="Fernway"):
    outline = {"approved": True, "evidence": ["E001", "E002", "C000"]}
    fields = {"company": company, "facts": [posting_fact(posting)], "outline": outline, "stories": STORIES}
    judged = case(draft, question={"text": question, "max": 900}, **fields)
    return assess(judged, judge(judged))


def part(quality, key):
    return next(part for part in quality.parts if part.key == key)


@pytest.mark.parametrize(("draft", "added"), ADDED)
def test_padding_keywords_and_inventions_never_raise_a_score(draft, added):
    inside, after = draft.replace(" <!--", f" {added} <!--", 1), f"{draft}\n\n{added} <!-- evidence: opinion -->"
    assert max(scored(inside).score, scored(after).score) <= scored(draft).score


def test_a_true_detail_does():
    fuller = LETTER.replace("I queued", "We had no budget for new sensors. I queued")
    assert scored(fuller).score > scored(LETTER).score


def test_a_letter_for_another_employer_has_no_fit_and_fails_the_swap():
    own, other = scored(LETTER), scored(LETTER, posting=ELSEWHERE, company="Tidewell")
    assert (part(own, "fit").points > 5, part(other, "fit").points) == (True, 0)
    assert (own.tests[1].passed, other.tests[1].passed) == (True, False)
    assert scored(f"{STORY} <!-- evidence: E002 -->").tests[1].passed is False


def test_a_personality_essay_is_not_marked_on_technical_judgement():
    person, work = (part(scored(KOREAN, question), "judgement") for question in ("성격의 장단점", "문제 해결 경험"))
    assert (person.name, work.name) == ("Character shown in action", "Technical judgement")
    assert person.points > work.points


def test_the_report_says_what_it_cannot_know():
    assert "cannot know" in scored(LETTER).to_json()["cannot_know"]


@pytest.mark.parametrize(
    ("draft", "added"),
    [
        (LETTER, "I believe that every budget should have room for new sensors."),
        (f"{HEADING} <!-- evidence: C000 -->\n\n{STORY} <!-- evidence: E002 -->", "Work matters."),
    ],
)
def test_a_belief_in_the_cards_words_or_a_remark_after_a_subheading_earns_nothing(draft, added):
    assert scored(draft.replace(" <!--", f" {added} <!--", 1)).score <= scored(draft).score
