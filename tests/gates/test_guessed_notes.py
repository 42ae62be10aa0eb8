"""Notes that Geode guesses: each sentence finds its story, and a wrong guess never blocks. Everyone is fictional."""

import pytest

from geode_tui.gates.suggest import apply_suggestions, suggest_notes
from geode_tui.model.cards import Result, Story
from geode_tui.model.case import Case, CaseOutline
from geode_tui.text.draft.notes import cited_ids, paragraphs
from geode_tui.workflow.checking.analyser import judge, tokenise

STORIES = [
    Story(
        title="Order queue",
        employer="Larkfield",
        period="2022",
        actions=["Built the order queue on Kafka", "Wrote 14 alerts for stuck orders"],
        team_scope="A team of five",
    ),
    Story(title="Route planner", employer="Tidewell", actions=["Rewrote the route planner in Kotlin for 35 drivers"]),
    Story(title="Seed library", actions=["Catalogued 900 seed packets"], results=[Result(text="Loans doubled")]),
]


def case_of(draft, guessed=True):
    stories = [story.changed(id=f"E00{number}", confirmed=True) for number, story in enumerate(STORIES, 1)]
    case = Case(id="case", draft=draft, stories=stories)
    noted = apply_suggestions(draft, suggest_notes(case, tokenise))
    keys = [paragraph.note_key for paragraph in paragraphs(noted) if guessed]
    return case.changed(draft=noted, outline=CaseOutline(approved=True, evidence=cited_ids(noted)), guessed_notes=keys)


def stops(case):
    verdict = judge(case)
    return [(it.rule, it.span.of(case.draft), it.blocks) for it in (*verdict.blocks, *verdict.asks)]


def test_one_paragraph_over_several_stories_finds_each():
    case = case_of("At Larkfield I built the order queue. At Tidewell I worked in Kotlin. I catalogued 900 packets.")
    assert [it.cited for it in judge(case).sentences] == [("E001",), ("E002",), ("E003",)] and stops(case) == []


def test_a_sentence_cannot_borrow_from_its_neighbours_story():
    case = case_of("At Larkfield I built the order queue. At Tidewell I rewrote the route planner on Kafka.")
    assert stops(case) == [("technology_absent", "Kafka", True)]


def test_a_story_runs_on_into_the_next_paragraph():
    case = case_of("At Larkfield I built the order queue.\n\nThe alerts were mine too.\n\nI like maps.")
    assert [it.names for it in paragraphs(case.draft)] == [["E001"], ["E001"], ["opinion"]]


@pytest.mark.parametrize(
    "draft",
    [
        "I volunteered at the town library, shelving novels, reading to toddlers, mending torn covers"
        " and sowing seed in its courtyard.",
        "At Larkfield I built the order queue.\n\nMy choir toured Wales, sang in chapels, sold tickets and raised"
        " alerts about damp hymnals, flat tenors and late buses.",
    ],
)
def test_a_story_that_has_only_a_few_of_a_paragraphs_words_is_not_cited(draft):
    assert paragraphs(case_of(draft).draft)[-1].names == ["opinion"]


def test_the_employers_name_is_enough_however_much_else_is_new():
    draft = "At Tidewell I hired couriers, priced cakes, repainted vans, audited fuel cards and taught night classes."
    assert cited_ids(case_of(draft).draft) == ["E002"]


@pytest.mark.parametrize(
    ("draft", "rule"),
    [
        ("I wrote it in Kotlin. <!-- evidence: E001 -->", "technology_absent"),
        ("I built the order queue. <!-- evidence: opinion -->", "claim_in_plan"),
        ("I joined the climate march in 2019. <!-- evidence: E001 -->", "date_differs"),
    ],
)
def test_what_another_note_would_let_pass_blocks_only_under_a_chosen_note(draft, rule):
    assert rule in [name for name, _, blocks in stops(case_of(draft, guessed=False)) if blocks]
    guessed = stops(case_of(draft))
    assert guessed and not any(blocks for *_, blocks in guessed)


@pytest.mark.parametrize(
    ("draft", "quote"),
    [
        ("I wrote 40 alerts for stuck orders.", "40"),
        ("I built the order queue in 2019.", "2019"),
        ("I used Rust.", "Rust"),
    ],
)
def test_what_no_note_would_let_pass_still_blocks(draft, quote):
    assert [words for _, words, blocks in stops(case_of(draft)) if blocks] == [quote]
