import pytest

from geode_tui.gates.form.blind import check_blind
from geode_tui.gates.form.privacy import check_privacy
from tests.gates.form.cases import blocked, run, warned

APPLICANT = {
    "name": "김하늘",
    "schools": ["새빛대학교", "Northfield University"],
    "contacts": ["jo@example.com", "010-1234-5678"],
}
BLIND = {"blind": True, "applicant": APPLICANT}


def test_own_contacts_stand_only_in_the_frame():
    draft = "김하늘 | +82 10-1234-5678\n\n안녕하세요.\n\n연락은 010-1234-5678로 주세요.\n\n"
    draft += "감사합니다.\nJO@example.com\nx@example.com"
    assert blocked(check_privacy, draft, applicant=APPLICANT) == ["010-1234-5678", "x@example.com"]


def test_a_school_is_known_by_its_initials():
    blind = {"blind": True, "applicant": {"schools": ["University of Northfield at Elm Bay", "East Ash University"]}}
    assert blocked(check_blind, "I came from UN Elm Bay.", **blind) == ["UN Elm Bay"]
    assert warned(check_blind, "I left EAU for a bureau.", **blind) == ["EAU"]


def test_a_private_term_comes_with_its_generalisation():
    draft = "당시 가람 리빙은 느렸습니다."
    (finding,) = run(check_privacy, draft, private_terms=["가람리빙"], generalisations={"가람리빙": "고객사"})
    assert (finding.span.of(draft), finding.replacement, finding.subject) == ("가람 리빙은", "고객사는", "가람리빙")
    assert run(check_privacy, draft, private_terms=["가람리빙"])[0].replacement is None


STATED = """\
스물여섯의 저는|홀어머니 밑에서 자랐습니다.|Coming from a family of doctors, I care.|여대를 졸업했습니다.
저 김하늘은 개발자입니다.|새빛대에서 배웠습니다.|새빛대학교 동아리|I studied at northfield university.
여성 개발자로서 느꼈습니다.|팀의 유일한 여성으로서 말했습니다.|저는 스물일곱 살입니다.|올해 29세인 저는
1998년생입니다.|서른이라는 나이에 시작했습니다.|부산에서 태어나 자랐습니다.|제 고향은 통영입니다.
대구 출신인 저는|교사이신 아버지께 배웠습니다.|아버지는 작은 공장을 운영하십니다.|2남 1녀 중 장남으로 자랐습니다.
식당을 운영하시는 부모님을 도왔습니다.|한결대학교를 졸업했습니다.|As a woman in engineering, I spoke up.
I am 27 years old.|As a 24-year-old graduate, I learn fast.|I grew up in rural Ohio.|My father is a surgeon.
My parents run a bakery.|At 31, I changed careers.|I graduated from Harbor College.|전남 순천에서 자란 저는
27살에 개발을 시작했습니다."""
HINTED = """\
군 복무 중에 배웠습니다.|동아리 언니가 도왔습니다.|19학번 동기와|새빛 해커톤에 나갔습니다.
어머니가 앱을 어려워하셨습니다.|My mother could not read the screen.|I built it for Harbor College."""
NEUTRAL = """\
부산에서 자란 농산물
70세 어르신도 쓸 수 있게 했습니다.|여성 의류 쇼핑몰을 만들었습니다.|부산 지점의 데이터를 맡았습니다.
3세대 장비를 썼습니다.|대학교 동아리에서|컴퓨터공학을 전공했습니다.|데이터형이 달랐습니다.
7살 아이를 가르쳤습니다.|The issue was raised in Jira.|a 20-year-old system|As a manager, I listened.
We served women over 60.|The parent process died.|기록을 남고 싶게 만들었습니다.|여성 고객이 많았습니다."""


def each(listing):
    return pytest.mark.parametrize("text", listing.replace("\n", "|").split("|"))


@each(STATED)
def test_stated_identity_blocks(text):
    assert blocked(check_blind, text, **BLIND)
    assert not run(check_blind, text, applicant=APPLICANT)


@each(HINTED)
def test_a_hint_warns(text):
    assert warned(check_blind, text, **BLIND)
    assert not blocked(check_blind, text, **BLIND)


@each(NEUTRAL)
def test_other_people_and_things_pass(text):
    assert not run(check_blind, text, **BLIND)
