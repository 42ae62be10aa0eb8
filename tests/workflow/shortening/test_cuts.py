from itertools import combinations

import pytest

from geode_tui.errors import GeodeError
from geode_tui.gates.form.coverage import unanswered_parts
from geode_tui.model.question import Prompt
from geode_tui.text.draft.wordiness import shorter_forms
from geode_tui.workflow.answers.questions import add_question
from geode_tui.workflow.applications.application_edits import add_application
from geode_tui.workflow.checking.analyser import judge
from geode_tui.workflow.shortening.offer import CutOffer
from tests.gates.form.cases import case

PADDED = """Frost alerts for our community greenhouse arrived after the seedlings froze. I am a very careful person. \
In order to find the cause, I read the logs. <!-- evidence: E002 -->

I queued readings on the device. I was able to cut the alert delay from 50 minutes to 4 minutes. \
I queued the readings on the device. <!-- evidence: E002 -->

Teamwork is the key to success. <!-- evidence: opinion -->"""
KOREAN = """저는 마감 정리와 인수인계를 담당하였습니다. 소통은 정말 중요합니다. 전화기 옆에 메모 양식을 붙였습니다. \
<!-- evidence: E001 -->

입사 후에도 기록을 남기겠습니다. 앞으로 늘 배우겠습니다. <!-- evidence: plan -->"""


def tightened(sentence):
    for edit in sorted((edit for _, edit in shorter_forms(sentence)), reverse=True):
        sentence = edit.applied_to(sentence)
    return sentence


@pytest.mark.parametrize(
    ("wordy", "short"),
    [
        ("지연을 줄일 수 있었습니다.", "지연을 줄였습니다."),
        ("또한, 이러한 문제에 대하여 매우 깊이 고민하였습니다.", "이런 문제에 대해 깊이 고민했습니다."),
        ("In order to ship, we were able to stop the job.", "To ship, we stopped the job."),
        ("Furthermore, it was an extremely hard bug.", "It was a hard bug."),
        ("It was really very slow.", "It was slow."),
        ("I was able to write it.", "I wrote it."),
    ],
)
def test_the_same_in_fewer_words(wordy, short):
    assert tightened(wordy) == short


@pytest.mark.parametrize(
    "sentence",
    [
        "자칫 장애가 발생할 수 있었습니다.",
        "누구나 접근할 수 있었습니다.",
        "I was able to find and fix it.",
        "It was not really slow at the very start.",
        'She said "we really did it in order to win".',
    ],
)
def test_wording_that_carries_meaning_stays(sentence):
    assert tightened(sentence) == sentence


def test_every_cut_together_keeps_the_facts_and_leaves_no_bare_note():
    offer = CutOffer.of(case(PADDED, question={"max": 40, "count": "words"}))
    assert offer.text(cut.number for cut in offer.cuts) == (
        "Frost alerts for our community greenhouse arrived after the seedlings froze. "
        "To find the cause, I read the logs. <!-- evidence: E002 -->\n\n"
        "I queued readings on the device. I cut the alert delay from 50 minutes to 4 minutes. <!-- evidence: E002 -->"
    )
    saved = {cut.words: cut.saves for cut in offer.cuts}
    assert (saved["In order to → To"], saved["Teamwork is the key to success."]) == (2, 6)
    assert offer.paragraph_sizes() == [27, 27, 6]
    assert offer.length(offer.enough()).excess == 0 < offer.length(offer.enough()[:-1]).excess


def test_no_choice_of_cuts_opens_a_part_of_the_question_or_blocks():
    offer = CutOffer.of(case(KOREAN, question={"text": "경험과 입사 후 포부를 쓰세요.", "max": 500}))
    numbers = [cut.number for cut in offer.cuts]
    assert {cut.cut.kind for cut in offer.cuts} == {"wordy", "filler", "no_fact"}
    for chosen in (it for size in (1, 2, len(numbers)) for it in combinations(numbers, size)):
        cut = offer.case.model_copy(update={"draft": offer.text(chosen)})
        assert not unanswered_parts(cut) and judge(cut).passed


@pytest.mark.parametrize(
    "rest",
    [
        "Patience matters most. That is why I read 9 logs.",
        "꾸준함도 중요하지만,\n기록이 더 중요합니다.",
        "팀 전체가 긴 회의에 피로를 느꼈습니다.",
        'My motto is "Look first. Think next. Act last."',
    ],
)
def test_an_event_or_a_sentence_that_another_needs_stays(rest):
    assert CutOffer.of(case(f"I read logs. {rest} <!-- evidence: opinion -->")).cuts == ()


def test_the_shell_previews_then_cuts_and_keeps_the_old_text(geode, vault):
    application = add_application(vault, "Fernhill", "Backend")
    question = add_question(vault, application.id, Prompt(text="About you", max=30)).id
    with pytest.raises(GeodeError):
        geode("shorten", question)
    vault.draft(question).replace(draft := "I read in order to learn. I really like maps.")
    assert geode("shorten", question).data["cuts"][0]["saves"] == 9 and vault.draft(question).read() == draft
    with pytest.raises(GeodeError, match="no cut 9"):
        geode("shorten", question, "--cut", "9")
    assert geode("shorten", question, "--fit").data["size"] == 29
    assert vault.draft(question).read() == "I read to learn. I like maps."
    assert vault.history.versions(question)


def test_content_is_offered_only_when_needed_and_never_chosen_for_the_user():
    offer = CutOffer.of(case(PADDED, question={"max": 20, "count": "words"}))
    content = [cut for cut in offer.cuts if cut not in offer.safe]
    assert any("50 minutes" in cut.before for cut in content) and "leave out" in offer.shortfall()
    assert "50 minutes" in offer.text(offer.enough())
    assert offer.length(cut.number for cut in offer.cuts).excess == 0


def test_a_letter_keeps_its_close_and_a_paragraph_the_sentence_that_says_where():
    scene, close = "At the greenhouse I checked the logs.", "A conversation would be welcome."
    letter = f"Dear team,\n\nI grow things.\n\n{scene} I queued readings on the device.\n\n{close}\n\nSincerely,\nAda"
    offer = CutOffer.of(case(letter, question={"max": 5, "count": "words"}))
    kinds = {cut.words: cut.cut.kind for cut in offer.cuts}
    assert (kinds[close], scene in kinds) == ("content", False)
