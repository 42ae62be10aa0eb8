"""From a question to an exported answer, by keys."""

from pathlib import Path

from geode_tui.strings import set_language
from geode_tui.text.draft.notes import strip_notes
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.outlines import set_outline
from geode_tui.workflow.cards.card_edits import edit_card
from geode_tui.workflow.checking.approval import approve
from geode_tui.workflow.checking.review_notes import keep_review
from tests.widgets.draft.sample import HONEST, INFLATED, KOREAN, Q1, Q2, gates_found, pane_of, sample_vault, underlined
from tests.widgets.driver import running

PLAN = "I hope to learn how small farms plan a season. <!-- evidence: plan -->"


def approved(vault, via="app"):
    approve(vault, [Answer.load(vault, Q1)], via)
    return vault


async def test_ctrl_n_leads_from_the_outline_to_the_clipboard():
    vault = sample_vault(outlined=False)
    async with running(vault) as driver:
        await driver.press("ctrl+n", "enter")
        assert vault.questions.get(Q1).outline.approved
        await driver.paste(strip_notes(INFLATED))
        await driver.press("ctrl+n", "enter", "escape")
        assert vault.draft(Q1).read() == INFLATED and gates_found(driver) == ["number"]
        await driver.press("ctrl+f", "enter")
        assert pane_of(driver).editor.selected_text == "2 minutes"
        await driver.type("4 minutes")
        await driver.press("ctrl+n", "ctrl+a", "enter", "enter")
        assert driver.app.clipboard == strip_notes(HONEST)
        assert "OSC 52" in driver.messages()[-1] and vault.questions.get(Q1).approval.exported_at
        assert driver.keystrokes == 12


async def test_a_korean_number_is_underlined_fixed_and_the_fix_undone():
    set_language("ko")
    async with running(sample_vault(KOREAN, language="ko"), (80, 24)) as driver:
        await driver.press("ctrl+f")
        assert ("90%", True) in underlined(driver) and "75%" in driver.screen_text()
        await driver.pilot.resize_terminal(120, 40)
        await driver.press("1")
        assert pane_of(driver).text == KOREAN.replace("90%", "75%") and not gates_found(driver)
        assert not any(bold for _, bold in underlined(driver)) and underlined(driver)
        await driver.press("ctrl+z")
        assert pane_of(driver).text == KOREAN


async def test_approval_needs_all_six_ticks():
    vault = sample_vault(HONEST)
    async with running(vault, (80, 24)) as driver:
        await driver.press("ctrl+n", "1", "2", "3", "4", "5", "ctrl+n")
        screen = driver.screen_text()
        assert screen.count("[✓]") == 5 and "not proof of truth" in screen and "evidence:" not in screen
        assert vault.questions.get(Q1).approval is None
        await driver.press("6", "enter")
        assert vault.questions.get(Q1).approval.via == "app"


async def test_one_screen_approves_every_answer():
    vault = sample_vault(HONEST)
    set_outline(vault, Q2, approve_via="shell")
    vault.draft(Q2).replace(PLAN)
    async with running(vault) as driver:
        await driver.perform("draft.approve_all")
        screen = driver.screen_text()
        assert screen.index("Frost alerts") < screen.index("I hope to learn")
        assert "Confirmed in the shell" in screen
        await driver.press("ctrl+a", "enter")
        assert vault.questions.get(Q1).approval and vault.questions.get(Q2).approval


async def test_a_recheck_names_what_changed_and_blocks_export():
    vault = approved(sample_vault(HONEST), via="shell")
    async with running(vault) as driver:
        assert "Approved in the shell" in driver.screen_text()
        edit_card(vault, "E001", {"signal": ""}, confirm_via="app")
        await driver.perform("draft.export")
        assert "‘Late greenhouse alerts’ no longer says" in driver.messages()[-1] and not driver.app.clipboard
        assert "Changed since approval: ‘Late greenhouse alerts’" in driver.screen_text()
        assert "needs a recheck" in driver.screen_text()


async def test_export_offers_a_file_and_overwrites_none_unasked():
    vault = approved(sample_vault(HONEST))
    target = Path("~/Fernway-Question-1.txt").expanduser()
    target.parent.mkdir(exist_ok=True)
    target.write_text("mine")
    async with running(vault) as driver:
        await driver.press("ctrl+n", "down", "enter", "ctrl+s")
        assert target.read_text() == "mine"
        await driver.press("tab", "right", "ctrl+s")
        assert target.read_text().strip() == strip_notes(HONEST)


async def test_moving_between_questions_keeps_each_text_and_counts_by_its_rule():
    vault = sample_vault(HONEST)
    vault.questions.update(Q2, lambda question: question.changed(count="words", max=2))
    async with running(vault) as driver:
        await driver.press("ctrl+l", "enter")
        await driver.type("one [/bold] three")
        assert "+1 3/2 words" in driver.screen_text()
        await driver.press("ctrl+pageup", "ctrl+z")
        assert (pane_of(driver).text, vault.draft(Q2).read()) == (HONEST, "one [/bold] three")


async def test_a_models_text_is_one_undoable_edit_and_its_findings_only_warn():
    vault = sample_vault(INFLATED)
    async with running(vault) as driver:
        pane = pane_of(driver)
        keep_review(vault, Q1, HONEST, {HONEST[:5]: "Too vague"})
        pane.replace_text(HONEST)
        await driver.settle()
        assert vault.history.versions(Q1)[-1].text() == INFLATED and vault.draft(Q1).read() == HONEST
        assert "The model doubts" in driver.screen_text() and "Passed" in driver.screen_text()
        await driver.press("ctrl+z")
        assert pane.text == INFLATED


async def test_the_trace_and_quality_views():
    async with running(sample_vault(HONEST)) as driver:
        await driver.press("ctrl+down")
        assert "Alert delay fell" in driver.screen_text()
        await driver.press("end", "enter")
        assert pane_of(driver).editor.cursor_index > HONEST.index("I queued")
        await driver.perform("draft.quality")
        assert "Facts and traceability" in driver.screen_text()
