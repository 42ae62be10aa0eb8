import pytest

from geode_tui.text.sentence.clauses import Actor, Mood
from geode_tui.text.sentence.dates import read_period
from geode_tui.text.sentence.reading import read
from geode_tui.text.sentence.transliteration import sounds_like
from geode_tui.text.sentences import split_sentences
from geode_tui.text.words import similarity, stems
from geode_tui.workflow.checking.analyser import tokenise

MINUTE, HOUR, DAY, MONTH = 60, 3600, 86_400, 2_629_800


def sentence(text):
    return read([text], tokenise)[0]


@pytest.mark.parametrize(
    "sentences",
    [
        ["1.2초가 0.3초로 줄었습니다.", "Node.js를 썼습니다."],
        ["Dr. Kim left at 5 p.m. that day.", "We stayed, e.g. for tea.", "It was 2024."],
        ["team of 4.", "designer redid the template"],
        ["2025. 3. 1. ~ 2025. 6. 30. 동안 일했습니다.", "즐거웠습니다"],
        ['"왜 느릴까?" 하고 물었습니다.'],
    ],
)
def test_sentences_part_where_a_reader_would_part_them(sentences):
    text = " ".join(sentences)
    assert [span.of(text) for span in split_sentences(text)] == sentences


def test_a_line_wrapped_after_a_comma_goes_on():
    text = "For three years I kept the shop's stock in Excel,\nAccess and a notebook."
    assert [span.of(text) for span in split_sentences(text)] == [text]


def test_stems_need_no_analyser():
    assert stems("인덱스를 추가했습니다. I led the migrations.") == ["인덱스", "추가", "lead", "migrat"]
    assert similarity("I built caches", "building a cache") == 1
    assert similarity("I built caches", "비가 왔다") == 0


@pytest.mark.parametrize(
    ("text", "value", "measure"),
    [
        ("3천만 원을 아꼈다", 30_000_000, "won"),
        ("1만 2천 명이 왔다", 12_000, "people"),
        ("열두 명이 왔다", 12, "people"),
        ("열두 분이 오셨다", 12, "people"),
        ("석 달 걸렸다", 3 * MONTH, "time"),
        ("두 시간 반 걸렸다", 2.5 * HOUR, "time"),
        ("1시간 30분 걸렸다", 90 * MINUTE, "time"),
        ("사흘 걸렸다", 3 * DAY, "time"),
        ("이십 퍼센트 늘었다", 0.2, "ratio"),
        ("절반으로 줄었다", 0.5, "ratio"),
        ("4분의 1로 줄었다", 0.25, "ratio"),
        ("6%p 올랐다", 0.06, "points"),
        ("두 배가 되었다", 2, "fold"),
        ("１２건이 왔다", 12, "count"),
        ("It took an hour and a half.", 90 * MINUTE, "time"),
        ("We had two hundred and five tests.", 205, "bare"),
        ("We had two dozen tests.", 24, "bare"),
        ("It cost $1.2k.", 1200, "dollars"),
        ("It fell by two thirds.", 2 / 3, "ratio"),
        ("Sign-ups tripled.", 3, "fold"),
        ("We placed second.", 2, "rank"),
        ("It used 3.2 GB.", 3.2e9, "size"),
    ],
)
def test_a_quantity_is_read_in_its_base_unit(text, value, measure):
    (quantity,) = sentence(text).quantities
    assert (quantity.value, quantity.measure) == (pytest.approx(value), measure)


@pytest.mark.parametrize(
    "text",
    ["이 분이 팀장이다.", "제가 한 일입니다.", "Java 17과 4G 환경", "2025년 3월에 갔다.", "A second person ran k6."],
)
def test_what_only_looks_like_a_quantity_is_not_one(text):
    assert sentence(text).quantities == []


@pytest.mark.parametrize(
    "text", ["하루 평균 20건에서 5건으로 줄었다.", "It fell from 20 tickets a day to 5.", "daily 20 -> 5"]
)
def test_a_change_has_two_ends_and_a_rate(text):
    before, after = sentence(text).quantities
    assert (before.part, after.part, after.start, after.per) == ("from", "to", before, DAY)


@pytest.mark.parametrize(("text", "months"), [("2025.03~2025.06", 4), ("2024.11~02", 4), ("Jul 2024 - Jun 2025", 12)])
def test_a_period_counts_both_end_months(text, months):
    assert read_period(text).months == months


@pytest.mark.parametrize(
    "text",
    [
        *["Mar. 2021 - Jun. 2022", "Mar ’21 - Jun'22", "2021 Mar - 2022 Jun", "03/2021 – 06/2022", "3/21 to 6/22"],
        *["21.03.02. ~ 22.06.30.", "21.3 ~ 22.6", "202103 ~ 202206", "2021 년 3 월 ~ 2022 년 6 월", "3.2021 - 6.2022"],
        "202103-202206",
    ],
)
def test_a_period_keeps_its_months_however_a_resume_writes_them(text):
    assert read_period(text) == read_period("2021.03~2022.06")


def test_days_with_no_year_are_no_period_and_since_leaves_one_open():
    assert read_period("03/04~03/17") is None
    assert read_period("Since 2019") == read_period("2019 onwards") == read_period("2019 - present")
    assert read_period("2019 – continuing") == read_period("2019 - present")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("선배가 설계했고 저는 구현했습니다.", [(Mood.PAST, Actor.OTHER), (Mood.PAST, Actor.WRITER)]),
        ("서버를 운영한 경험을 살려 기여하겠습니다.", [(Mood.PAST, Actor.UNSAID), *[(Mood.PLAN, Actor.UNSAID)] * 2]),
        ("기록이 정확하다는 것을 배웠습니다.", [(Mood.THOUGHT, Actor.UNSAID)]),
        ("My mentor wrote it, and we shipped it.", [(Mood.PAST, Actor.OTHER), (Mood.PAST, Actor.TEAM)]),
        ("I would bring the habit I built there.", [(Mood.PLAN, Actor.WRITER), (Mood.PAST, Actor.WRITER)]),
    ],
)
def test_each_clause_has_a_mood_and_an_actor(text, expected):
    assert [(clause.mood, clause.actor) for clause in sentence(text).clauses] == expected


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("레디스와 k8s를 썼다.", ["Redis", "Kubernetes"]),
        ("스프링 부트로 짰다.", ["Spring Boot"]),
        ("Go was slow to react, so I had to excel.", []),
        ("I rewrote it in Go using FooBarDB.", ["Go", "FooBarDB"]),
    ],
)
def test_technologies_are_found_by_any_spelling_or_by_shape(text, names):
    assert [name.name for name in sentence(text).names if name.is_technology] == names


def test_a_name_is_matched_with_its_hangul_by_sound():
    assert sounds_like("Telegraf", "텔레그래프로")
    assert not sounds_like("Telegraf", "테라폼으로")
