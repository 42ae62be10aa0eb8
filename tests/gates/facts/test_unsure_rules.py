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
        ("6 shelves, 9 jars on each", "I filled 54 jars.", "I filled 50 jars."),
        ("ran 30 checks, 21 passed, 4 skipped", "We failed five checks.", "We ran 38 checks."),
        ("Stocked 70 kits. 45 sold, the rest returned", "We returned 25 kits.", "We sold 52 kits."),
        ("made 18 stools, then 6 more", "I made 24 stools.", "I made 29 stools."),
        ("sorted 90 files with Ada, half each", "Ada and I took 45 files apiece.", "I sorted 55 files."),
        ("표 80장 판매. 장당 3,000원", "표 값은 24만 원이었습니다.", "표 값은 30만 원이었습니다."),
        ("화분 9개 심음. 그중 7개는 기증, 나머지는 보관", "보관한 화분은 두 개다.", "기증한 화분은 다섯 개다."),
        ("검증 점수 0.91", "검증 점수는 91%였습니다.", "검증 점수는 96%였습니다."),
        ("precision 0.8 on scans", "It got eight scans out of ten.", "Its precision was 95% on scans."),
        ("rent USD 9k -> 7k per month", "I cut the rent by $2,000.", "I cut the rent by $3,000."),
        ("saved GBP 4,900 on paper", "I saved nearly five grand on paper.", "I saved £7,000 on paper."),
        ("handled $3B in claims", "I handled $3 billion in claims.", "I handled $5B in claims."),
        ("lease ran 9 months, agreed 36", "The lease was agreed for three years.", "The lease ran for 14 months."),
        ("report 80 pages -> 20", "The report ended up a quarter of its size.", "I cut the report to 12 pages."),
        ("rating 3.9 -> 4.2", "The rating rose three tenths of a point.", "The rating rose to 4.8."),
        ("ran fire drills monthly", "I ran a dozen drills.", "I trained 40 wardens."),
        ("2023.05: hired stewards", "For the 2023 fair I hired stewards.", "For the fair I hired 23 stewards."),
        ("감자 8kg 손질", "감자 팔 킬로를 손질했습니다.", "감자 12킬로를 손질했습니다."),
        ("해안 길 20km 완주", "해안 길 20킬로를 걸었습니다.", "해안 길 35킬로를 걸었습니다."),
        ("불량 40% 감소", "불량이 4할 줄었습니다.", "불량이 7할 줄었습니다."),
        ("충전 후 지속 25일", "충전 후 한 달을 못 갔습니다.", "충전 후 40일 지속됐습니다."),
        ("점검 주기 1분 → 20분", "점검 주기를 한 시간에 세 번으로 했습니다.", "점검 주기를 45분으로 늘렸습니다."),
        ("sped up the page", "I sped up First Contentful Paint on the page.", "I moved the page to Contentful."),
        ("held a daily briefing", "I held a briefing at the top of the hour.", "I finished top of my class."),
        ("트랙은 400m이고 두 바퀴 뛰었다", "트랙을 800m 뛰었다.", "트랙을 900m 뛰었다."),
        ("Bought seven lamps. Two broke. The rest work", "Five lamps still work.", "I bought nine lamps."),
        ("had seven stalls", "We lost three of our seven stalls.", "We had nine stalls."),
        ("Drove 34 vans and 8 buses", "In that job I drove 42 vehicles.", "In that job I drove 42 vans."),
        ("수강생은 오전 14명, 오후 9명", "수강생은 23명이었습니다.", "오전 수강생은 17명이었습니다."),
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


def test_a_thing_alone_is_not_the_writer_alone():
    story = {"team_scope": "3 editors", "results": [{"text": "errors 40 -> 10", "owner": "team"}]}
    assert blocks(case_of("The checklist alone cut errors to 10 for the editors and me.", story)) == []
    assert blocks(case_of("I alone cut errors to 10.", story)) != []


def test_a_verb_after_who_is_that_persons():
    story = {"team_scope": "A porter stacked the crates"}
    assert blocks(case_of("I met a porter who smiled and then stacked the crates.", story)) == []
    assert blocks(case_of("I met a porter, who smiled, and then stacked the crates.", story)) != []


def test_the_employers_tool_needs_a_writer_to_be_claimed():
    posting = ["We sell managed Kafka"]
    assert blocks(case_of("So managed Kafka sounds right.", facts=posting)) == []
    assert blocks(case_of("Managed Kafka for a bank.", facts=posting)) != []


def test_to_take_revenue_is_not_to_raise_it():
    employer = {"facts": ["작년 매출 90억 원"], "company": "한빛상사"}
    assert blocks(case_of("한빛상사는 작년에 90억 원의 매출을 올렸습니다.", **employer)) == []
    assert blocks(case_of("한빛상사는 작년에 매출이 크게 늘었습니다.", **employer)) != []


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
