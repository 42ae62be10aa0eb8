import pytest

from geode_tui.errors import GeodeError
from geode_tui.text.draft.addressee import position_in
from geode_tui.text.questions.answered import Answered
from geode_tui.vault.vault import Vault
from geode_tui.workflow.editing.pasted_answer import start_answers

LETTER = [Answered("", "I like small farms.")]


def test_the_posting_gives_the_company_and_position_that_were_left_empty():
    vault = Vault()
    vault.create()
    with pytest.raises(GeodeError, match="position"):
        start_answers(vault, LETTER, None, "Fernway", "", "We need a developer.")
    assert start_answers(vault, LETTER, None, "", "", "# Data Engineer\n\nAbout Fernway\nWe water crops.") == [
        "A001/Q1"
    ]
    application = vault.applications.get("A001")
    assert (application.company, application.position) == ("Fernway", "Data Engineer")


@pytest.mark.parametrize("job", ["the Data Engineer role", "the position of Data Engineer", "a job as a Data Engineer"])
def test_the_position_is_read_from_the_letter(job):
    assert position_in(f"I am applying for {job} at Fernway.") == "Data Engineer"
