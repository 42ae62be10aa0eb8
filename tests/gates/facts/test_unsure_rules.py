"""Honest sentences of the kinds that a rule cannot be sure about, each beside a like one that it can."""

import pytest

from tests.gates.facts.cases import blocks, case_of, rules, stops


@pytest.mark.parametrize(
    ("note", "honest", "faulty"),
    [
        ("엑셀 수식 정리", "빼는 일이 더하는 일보다 열 배는 힘들었습니다.", "매출이 15% 올랐습니다."),
        ("도면 검토", "3년 안에 기사 자격을 따는 것이 제 목표입니다.", "도면 300장을 검토했습니다."),
        ("서버 점검", "실력을 갖추고 Ansible로 자동화하겠습니다.", "Ansible을 다룬 경험이 있습니다."),
        ("배포 스크립트 수정", "Git은 지운 파일도 기록에 남깁니다.", "배포 스크립트를 Git으로 관리했습니다."),
        ("점수 54 → 91", "점수가 37점 올랐습니다.", "점수가 47점 올랐습니다."),
        ("어르신 12분 상담", "어르신 열두 분을 상담했습니다.", "어르신 스무 명을 상담했습니다."),
        (
            "캐시 적용 → 응답 620ms에서 40ms",
            "응답이 620ms에서 40ms로 줄었습니다.",
            "응답이 40ms에서 620ms로 늘었습니다.",
        ),
        ("4인 팀", "선배를 팀장으로 모시고 만들었습니다.", "제가 팀장으로 만들었습니다."),
        ("built a shop", "I'm hungry to learn TypeScript.", "I built the shop in TypeScript."),
        ("2.5M events, 12 runbooks", "My salary expectation is $90,000.", "I kept 99.99% uptime."),
        ("24 invited, 21 sellers came", "Only three sellers did not come.", "Only 12 sellers came."),
        ("새 집으로 옮김", "이사하고 나서 편해졌습니다.", "이사로 일했습니다."),
        ("outdoors from April", "In January it is indoors.", "It covered 40 beds."),
        ("raised 6,000 euros", "We raised 6 000 euros.", "We raised 9 000 euros."),
        ("saved $7k a month on hosting", "I saved $84,000 a year on hosting.", "I saved $9k a month on hosting."),
        ("set up 160 switches", "Five switches will never match.", "I set up 190 switches."),
        ("failures fell from 25% to 2%", "Failures fell from one in four to 2%.", "Failures fell from 45% to 2%."),
        ("Assisted with the rebrand", "I backed the agency that led the rebrand.", "I led the rebrand."),
    ],
)
def test_only_the_plain_fault_is_blocked(note, honest, faulty):
    story = {"actions": [note]}
    assert blocks(case_of(honest, story)) == []
    assert blocks(case_of(faulty, story)) != []


def test_a_long_sentence_over_two_stories_only_asks():
    stories = {"actions": ["Made a weekday rota"]}, {"actions": ["Collected netball fees"]}
    draft = (
        "I made a weekday rota for all of us, and as if that were not enough for me, I collected the netball fees too."
    )
    assert rules(case_of(draft, *stories)) == ["mixing_unclear"]


def test_a_title_is_not_found_inside_a_longer_name():
    assert ("role", "PL") not in blocks(case_of("시험을 CAPL로 자동화했습니다.", {"actions": ["CAPL 시험 자동화"]}))


def test_a_hangul_letter_may_be_a_bullet():
    story = {"actions": ["도면 검토"]}
    assert blocks(case_of("ㅇ 도면을 검토했습니다.", story)) == []
    assert blocks(case_of("도면을 ㅇ 검토했습니다.", story)) == [("unicode", "ㅇ")]


def test_a_korean_verb_is_quoted_whole():
    assert stops(case_of("이전을 이끌었습니다.", {"actions": ["이전 계획"]})) == [("role_unfound", "이끌었습니다")]


@pytest.mark.parametrize(
    ("draft", "asked"),
    [
        ("I brought in the afternoon tea round.", ["ownership_others"]),
        ("I watched the afternoon tea round.", []),
        ("Our dietitian brought in the afternoon tea round.", []),
    ],
)
def test_a_colleagues_work_is_asked_about_under_any_verb(draft, asked):
    story = {"team_scope": "A dietitian introduced the afternoon tea round", "actions": ["Weighed patients"]}
    assert [rule for rule in rules(case_of(draft, story)) if rule.startswith("ownership")] == asked


def test_the_start_of_a_change_is_not_excused_by_arithmetic():
    story = {"signal": "Checked 50 charts, 22 incomplete", "actions": ["Incomplete charts 22 -> 7"]}
    assert blocks(case_of("I reduced incomplete charts from 28 to 7.", story)) == [("number", "28")]


@pytest.mark.parametrize(("role", "rule"), [("Volunteer helper", "role_title"), ("Nurse", "role_unfound")])
def test_a_helper_was_no_coordinator(role, rule):
    assert rules(case_of("I was the coordinator.", {"my_role": role})) == [rule]


def test_a_rejected_tool_in_the_writers_own_deed_is_asked_about():
    story = {"actions": ["Matched the statements"], "alternatives": "Tableau: too dear"}
    assert rules(case_of("I matched the statements beside Tableau.", story)) == ["technology_unfound"]
