import pytest

from geode_tui.errors import GeodeError
from geode_tui.model.finding import Finding, Gate, Span
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.editing import ways_out as ways
from geode_tui.workflow.editing.citing import add_to_outline, with_cited
from tests.widgets.draft.sample import HONEST, Q1, sample_vault


@pytest.mark.parametrize("gate", [gate for gate in Gate if gate not in (Gate.SPELLING, Gate.STYLE, Gate.REVIEW)])
def test_no_block_is_a_dead_end(gate):
    finding = Finding(gate, "block", Span(0, 5), "", "")
    answer = Answer.load(sample_vault(HONEST), Q1)
    found = ways.ways_out(finding, answer)
    assert found and all(ways.describe_way(way, finding, answer) for way in found)


def test_adding_a_card_does_not_approve_an_outline():
    vault = sample_vault(HONEST, outlined=False)
    add_to_outline(vault, Q1, ["E002", "E003", "plan"])
    outline = vault.questions.get(Q1).outline
    assert (outline.approved, outline.evidence) == (False, ["E002"])


@pytest.mark.parametrize(
    ("gate", "replacement", "after"),
    [
        (Gate.SPELLING, "received", "Then I received a call from Dad."),
        (Gate.PLACEHOLDER, None, ""),
        (Gate.BLIND, None, ""),
    ],
)
def test_an_edit_is_shown_as_a_whole_sentence_and_never_leaves_half_of_one(gate, replacement, after):
    draft = "It rained. Then I recieved a call from Dad. <!-- evidence: E001 -->"
    finding = Finding(gate, "warn", Span(18, 26), "", "", replacement)
    way = ways.ways_out(finding, Answer.load(sample_vault(draft), Q1))[0]
    assert ways.before_and_after(draft, finding) == ("Then I recieved a call from Dad.", after)
    assert ways.fixed(draft, finding, way).split() == f"It rained. {after} <!-- evidence: E001 -->".split()


def test_a_generalisation_may_not_hold_the_term():
    with pytest.raises(GeodeError):
        ways.generalise_term(sample_vault(), "I built Bluejay.", "Bluejay", "project bluejay")


def test_a_card_displaces_plan_in_a_note():
    draft = "One. <!-- evidence: plan -->\n\nTwo."
    assert with_cited(draft, 0, ["plan", "E001"]) == "One. <!-- evidence: E001 -->\n\nTwo."
    assert with_cited(draft, len(draft), ["opinion"]) == f"{draft} <!-- evidence: opinion -->"
