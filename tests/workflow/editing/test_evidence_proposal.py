import json

import pytest

from geode_tui.cli import main
from geode_tui.model.cards import Background, PublicFact
from geode_tui.text.draft.notes import paragraphs, strip_notes
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.outlines import set_outline
from geode_tui.workflow.applications.application_edits import set_posting
from geode_tui.workflow.cards.card_edits import add_card, edit_card
from geode_tui.workflow.checking.verdicts import check
from geode_tui.workflow.editing.evidence_proposal import approve_evidence, propose_evidence
from tests.widgets.draft.sample import HONEST, KOREAN, Q1, sample_vault


def proposal_for(vault):
    answer = Answer.load(vault, Q1)
    return propose_evidence(vault, answer, check(vault, answer))


@pytest.mark.parametrize(("draft", "language"), [(HONEST, "en"), (KOREAN, "ko")])
def test_stripped_notes_are_proposed_back(draft, language):
    assert proposal_for(sample_vault(strip_notes(draft), language=language, outlined=False)).draft == draft


def test_each_paragraph_finds_its_own_kind_of_card():
    found = {
        "I rewrote the kiosk search in Kotlin, and queued greenhouse readings on the device.": ["E001", "E002"],
        "I graduated in 2024, and I hope to put that to use.": ["B001"],
        "I use Terraform every week.": ["B002"],
        "You watch over 9,000 orchards.": ["C000"],
        "Frost ruins 12% of the apple harvest.": ["P001"],
        "I soldered a pump relay.": ["opinion"],  # Its card is unconfirmed.
        "I will listen first.": ["plan"],
    }
    vault = sample_vault("\n\n".join(["Dear team,", *found]), outlined=False)
    set_posting(vault, "A001", "We watch over 9,000 orchards. You know Terraform.", "")
    for card in (
        Background(kind="education", name="B.S. Physics", period="2024"),
        Background(kind="skill", name="Terraform, Ansible, Bash, Perl, Lua"),
        PublicFact(text="Frost ruins 12% of the apple harvest", source="The Farm Report"),
    ):
        add_card(vault, card, confirm_via="app")
    assert [paragraph.names for paragraph in paragraphs(proposal_for(vault).draft)] == [[], *found.values()]


def test_a_stopped_paragraph_finds_a_card_that_came_later():
    vault = sample_vault(f"{HONEST}\n\nI soldered a pump relay. <!-- evidence: opinion -->")
    assert proposal_for(vault).draft == vault.draft(Q1).read()
    edit_card(vault, "E003", {}, confirm_via="app")
    assert proposal_for(vault).draft == f"{HONEST}\n\nI soldered a pump relay. <!-- evidence: E003 -->"


def test_an_approved_outline_keeps_its_words_and_only_gains_cards():
    vault = sample_vault(f"{HONEST}\n\nI rewrote the kiosk search in Kotlin.")
    set_outline(vault, Q1, approve_via="shell")
    approve_evidence(vault, proposal_for(vault), "app")
    outline = vault.questions.get(Q1).outline
    assert (outline.answer, outline.evidence) == ("Late greenhouse alerts", ["E001", "E002"])
    assert outline.approved and outline.confirmation.via == "shell"


def test_the_shell_stores_the_text_as_given_and_approves_notes_and_outline_in_one_step(tmp_path, capsys):
    vault, essay = sample_vault(outlined=False), tmp_path / "essay.txt"
    essay.write_text(strip_notes(HONEST))
    assert main(["draft", Q1, "--from", str(essay)]) == 0
    step = f"outline {Q1} --from-draft --approve"
    printed = capsys.readouterr().out
    assert "Late greenhouse alerts" in printed and step in printed
    assert main(["next"]) == 0 and step in capsys.readouterr().out
    assert main(["outline", Q1, "--from-draft", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["evidence"] == ["E001"] and vault.draft(Q1).read() == essay.read_text()
    assert main(step.split()) == 0 and vault.draft(Q1).read() == HONEST
    assert main(["check-draft", Q1]) == 0


def test_only_the_notes_that_geode_wrote_count_as_guessed():
    vault = sample_vault(f"{HONEST}\n\nI soldered a pump relay.")
    approve_evidence(vault, proposal_for(vault), "app")
    verdict = check(vault, Answer.load(vault, Q1))
    assert vault.questions.get(Q1).guessed_notes == ["opinion"]
    assert "claim_in_plan" not in [block.rule for block in verdict.blocks]
