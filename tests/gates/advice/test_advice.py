import json

import pytest

from geode_tui.gates.advice.quality import assess
from geode_tui.gates.advice.style import check_style
from geode_tui.model.finding import Finding, Gate, Span, Verdict
from geode_tui.strings import set_language
from geode_tui.text.draft.notes import strip_notes
from tests.gates.form.cases import case, run, warned

TRUE_STORY = """[전화기 옆의 메모]

카페에서 마감 정리와 인수인계를 맡았습니다. 교대 때마다 예약 주문이 자꾸 빠졌는데, 살펴보니 모두 교대 직전에 전화로 \
받은 주문이었습니다. 포스 기기는 본사가 관리해 바꿀 수 없었습니다. <!-- evidence: E001 -->

처음에는 단체 대화방에 올렸지만 근무 중에는 아무도 보지 못했습니다. 공유 앱은 젖은 손으로 쓸 수 없어 제외했습니다. \
대신 전화기 옆에 메모 양식을 붙이고 교대할 때 소리 내어 함께 읽었습니다. 주문 누락 항의는 없어졌습니다. \
<!-- evidence: E001 -->

지금은 도구를 고르기 전에 쓰는 사람의 동선부터 봅니다. <!-- evidence: E001,V001 -->"""
ENGLISH_STORY = """Frost alerts for our community greenhouse arrived after the seedlings froze. The alert script was \
mine, and I noticed that every late alert followed a router restart. <!-- evidence: E002 -->

At first I polled the sensor more often, which only drained its battery. We had no budget for new sensors, and I ruled \
out a cellular modem for its monthly fee. So I queued readings on the device. The alert delay fell from 50 minutes to \
4. <!-- evidence: E002 -->

I now unplug the network in every test. <!-- evidence: E002 -->"""
GENERIC = [
    "저는 어릴 때부터 컴퓨터에 관심이 많았습니다. 저는 끊임없는 노력으로 다양한 프로젝트에 최선을 다했습니다. "
    "팀원들과 원활한 소통으로 문제를 해결했고 협업의 중요성을 배웠습니다. <!-- evidence: E001,V001 -->\n\n"
    "귀사의 발전에 이바지하는 인재가 되겠습니다. <!-- evidence: C001 -->",
    "I am passionate about technology and a true team player. I worked on various projects and overcame many "
    "challenges. I learned the importance of teamwork. <!-- evidence: E002,V001 -->\n\n"
    "I would be a valuable asset to your fast-paced team. <!-- evidence: C002 -->",
]


def quality(draft, *findings, **fields):
    return assess(case(draft, **fields), Verdict("case", draft, findings))


def messages(draft, **fields):
    return " ".join(finding.message for finding in run(check_style, draft, **fields))


@pytest.mark.parametrize("draft", [TRUE_STORY, ENGLISH_STORY])
def test_a_true_story_draws_no_warning_and_is_a_candidate(draft):
    assert run(check_style, draft) == []
    result = quality(draft)
    assert (result.band, result.questions) == ("candidate", [])
    assert [len(paragraph.fingerprints) >= 2 for paragraph in result.paragraphs] == [True, True]
    assert [test.passed for test in result.tests] == [True, None, True, True, True]


@pytest.mark.parametrize("draft", GENERIC)
def test_a_generic_answer_warns_and_is_sent_back(draft):
    findings = run(check_style, draft)
    assert not any(finding.blocks for finding in findings)
    assert "Cliché" in messages(draft) and "only you could know" in messages(draft)
    result = quality(draft)
    assert result.score == 0 and result.band == "collect" and result.questions
    assert result.tests[0].passed is False


def test_a_blocked_fact_is_never_a_candidate():
    result = quality(TRUE_STORY, Finding(Gate.NUMBER, "block", Span(), "", ""))
    assert result.band == "revise"
    assert "blocked" in result.questions[0]
    assert quality(TRUE_STORY, Finding(Gate.LENGTH, "block", Span(), "", "")).band == "revise"


@pytest.mark.parametrize("language", ["ko", "en"])
@pytest.mark.parametrize("draft", ["", "Hello there, world of work.", TRUE_STORY, *GENERIC])
def test_the_json_form(draft, language):
    set_language(language)
    report = json.loads(json.dumps(quality(draft, question={"text": "지원 동기를 쓰세요."}).to_json()))
    assert [part["maximum"] for part in report["parts"]] == [25, 20, 15, 15, 10, 10, 5]
    assert report["score"] == sum(part["points"] for part in report["parts"])
    assert (report["score"] > 0) == (draft == TRUE_STORY)
    assert all(part["reason"] for part in report["parts"]) and len(report["tests"]) == 5


def test_wording():
    assert warned(check_style, "정말 뜻 깊은 날입니다.", voice={"banned_expressions": ["뜻깊은"]}) == ["뜻 깊은"]
    assert warned(check_style, "열정이 있고 열정을 믿고 열정으로 삽니다.") == ["열정"]
    assert not warned(check_style, "도전 정신을 말하겠습니다.", question={"text": "도전 정신을 발휘한 경험"})


def test_rhythm():
    assert "same length" in messages("The pump runs each day. " * 6)
    assert "writing samples" in messages(ENGLISH_STORY, voice={"samples": ["I fix pumps. It is fun. I like it."]})
    assert not messages(ENGLISH_STORY, voice={"samples": [strip_notes(ENGLISH_STORY), "짧다. 좋다. 끝났다."]})


def test_two_answers_to_one_employer():
    same_story = [{"id": "Q2", "draft": "메모를 붙였습니다. <!-- evidence: E001 -->"}]
    same_lesson = [{"id": "Q3", "draft": "그 뒤로 도구를 고르기 전에 사람의 동선부터 봅니다. <!-- evidence: E002 -->"}]
    assert messages(TRUE_STORY, siblings=same_story) == "Question 2 tells the same story, E001."
    assert messages(TRUE_STORY, siblings=[same_story[0] | {"number": "1-2"}]).startswith("Question 1-2 tells")
    assert messages(TRUE_STORY, siblings=same_lesson) == "Question 3 draws the same lesson."


def test_a_korean_name_does_not_hide_an_english_cliche():
    assert warned(check_style, "I want to join 한빛페이. I am a team player.") == ["team player"]


def test_a_cliche_is_quoted_in_whole_words():
    assert warned(check_style, "회사의 인재가 되겠습니다.") == ["인재가 되겠습니다"]
