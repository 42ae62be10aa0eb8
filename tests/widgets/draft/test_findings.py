"""Each way out, one key from its finding."""

import re

from geode_tui.workflow.applications.application_edits import add_application
from tests.widgets.draft.sample import HONEST, INFLATED, NOTE, Q1, gates_found, pane_of, sample_vault
from tests.widgets.driver import running


def with_sentence(sentence):
    return HONEST.replace(NOTE, f"{sentence} {NOTE}")


async def take(driver, label):
    """Press the digit that the screen shows before `label`."""
    if not pane_of(driver).chosen:
        await driver.press("ctrl+f")
    await driver.press(re.search(rf" (\d) {label}", driver.screen_text())[1])


async def test_this_is_true_opens_the_clearing_screen_and_pressing_on_confirms_nothing():
    vault = sample_vault(with_sentence("It covered 40 beds."))
    async with running(vault) as driver:
        await take(driver, "This is true")
        await driver.press("ctrl+n", "ctrl+s")
        assert not vault.cards.get("E001").statements
        await driver.press("ctrl+t")
        card = vault.cards.get("E001")
        assert card.confirmed and card.statements == ["It covered 40 beds."] and not gates_found(driver)


async def test_citing_another_card_adds_it_to_the_outline():
    vault = sample_vault(f"{HONEST}\n\nI rewrote the kiosk search in Kotlin. <!-- evidence: plan -->")
    async with running(vault) as driver:
        await take(driver, "Cite a card")
        assert "(joins the outline) Library kiosk" in driver.screen_text()
        await driver.press("enter")
        outline = vault.questions.get(Q1).outline
        assert outline.approved and outline.evidence == ["E001", "E002"] and not gates_found(driver)


async def test_an_unconfirmed_card_is_read_confirmed_and_outlined():
    vault = sample_vault(f"{HONEST}\n\nI soldered a pump relay. <!-- evidence: E003 -->")
    async with running(vault) as driver:
        await take(driver, "Read and confirm ‘Watering robot’")
        await driver.press("enter")
        assert gates_found(driver) == ["outline"]
        await take(driver, "Add ‘Watering robot’ to the outline")
        assert not gates_found(driver)


async def test_a_private_term_gets_a_wording_that_the_profile_keeps():
    vault = sample_vault(HONEST.replace("the device", "Bluejay"))
    async with running(vault) as driver:
        await take(driver, "Give a general wording")
        await driver.type("the device\n")
        assert pane_of(driver).text == HONEST and vault.profile.load().private_terms[0].generalisation == "the device"


async def test_one_key_repairs_every_broken_character():
    async with running(
        sample_vault(HONEST.replace("alerts", "al\u200berts").replace("froze", "fro\u202eze"))
    ) as driver:
        assert gates_found(driver) == ["unicode", "unicode"]
        await take(driver, "Repair")
        assert pane_of(driver).text == HONEST


async def test_pointing_at_the_sentence_that_answers():
    vault = sample_vault(HONEST)
    text = "Describe a problem that you solved. What are your plans after joining?"
    vault.questions.update(Q1, lambda question: question.changed(text=text))
    async with running(vault) as driver:
        assert gates_found(driver) == ["coverage"]
        await take(driver, "Point at")
        await driver.press("down", "enter")
        assert [it[:8] for it in vault.questions.get(Q1).answers.values()] == ["I queued"] and not gates_found(driver)


async def test_another_employers_name_can_be_allowed():
    vault = sample_vault(HONEST.replace("the device", "the Tidewell device"))
    add_application(vault, "Tidewell", "Backend")
    async with running(vault) as driver:
        assert "company" in gates_found(driver)
        await take(driver, "Tidewell is a product")
        await driver.press("enter")
        assert vault.applications.get("A001").allowed_names == ["Tidewell"] and "company" not in gates_found(driver)


async def test_the_evidence_and_the_limit_are_one_key_away():
    vault = sample_vault(INFLATED)
    vault.questions.update(Q1, lambda question: question.changed(max=100))
    async with running(vault) as driver:
        await take(driver, "Show the evidence")
        assert "router restart" in driver.screen_text()
        await driver.press("escape", "down")
        await take(driver, "Correct the limit")
        await driver.press("tab", "end")
        await driver.type("0")
        await driver.press("ctrl+s")
        assert vault.questions.get(Q1).max == 1000 and gates_found(driver) == ["number"]


async def test_one_key_mends_a_spelling_and_another_keeps_a_word():
    vault = sample_vault(HONEST.replace("arrived", "arived").replace("seedlings", "seedlinggs"))
    async with running(vault, (80, 24)) as driver:
        await driver.press("ctrl+f")
        assert "After: Frost alerts for a community greenhouse arrived" in driver.screen_text()
        await driver.press("1")
        await take(driver, "Add “seedlinggs”")
        assert pane_of(driver).text == HONEST.replace("seedlings", "seedlinggs")
        assert all(finding.gate != "spelling" for finding in pane_of(driver).live.draft.findings())


async def test_the_picker_writes_a_plan_note():
    async with running(sample_vault("I hope to learn more.")) as driver:
        await driver.press("ctrl+r", "home", "down", "enter")
        assert pane_of(driver).text == "I hope to learn more. <!-- evidence: plan -->"


async def test_a_narrow_margin_shortens_the_message_and_keeps_the_advice_whole():
    async with running(sample_vault(INFLATED), (80, 24)) as driver:
        await driver.press("ctrl+f", "escape")
        pane = pane_of(driver)
        shown, finding = pane.query_one("#margin").render().plain, pane.live.draft.findings()[0]
    assert shown.count("\n") < 4 and shown.startswith("✗")
    assert " ".join(shown.split()).endswith(finding.fix)
