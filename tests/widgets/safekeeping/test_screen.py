"""The dialogs for history, trash, backup and purge."""

from geode_tui.workflow.cards import card_edits
from tests.vault.sample import HONEST, NOTE, geode, holding
from tests.widgets.driver import running


async def test_the_open_draft_and_the_selected_card_are_compared_and_restored(filled):
    filled.draft("A001/Q1").replace(HONEST.replace("0.3", "[b]0.1") + NOTE)
    card_edits.edit_card(filled, "E001", {"title": "Renamed"})
    async with running(filled) as driver:
        driver.state.select(question="A001/Q1", card="E001")
        await driver.perform("draft.history")
        assert "[-0.3-]{+[b]0.1+}" in driver.screen_text()
        await driver.press("ctrl+z")
        assert driver.app.screen.query_one("DraftEditor").draft == HONEST + NOTE
        await driver.follow(["!card.history", "ctrl+z"])
    assert (filled.draft("A001/Q1").read(), filled.cards.get("E001").title) == (HONEST + NOTE, "Slow booking list")


async def test_the_trash_restores_and_empties_only_after_a_yes(filled):
    geode("story", "remove", "E001")
    async with running(filled) as driver:
        await driver.follow(["!trash", "enter"])
        assert filled.cards.get("E001")
        geode("story", "remove", "E001")
        await driver.follow(["!trash", "down", "enter", "enter"])
        assert filled.trash.items()
        await driver.follow(["!trash", "down", "enter", "up", "enter"])
        assert not filled.trash.items()


async def test_backup_purge_and_restore(filled, tmp_path):
    async with running(filled) as driver:
        await driver.follow(["!backup", "enter", "escape", "!purge", "=booking", "enter", "enter"])
        assert holding(filled.home, "booking")
        await driver.follow(["!purge", "=booking", "enter", "ctrl+t"])
        assert "geode-backup-" in str(driver.app.screen.query_one(".body > Plain").content)
        await driver.press("escape")
        assert "booking" not in driver.screen_text()
        assert holding(filled.home, "booking") == []
        await driver.follow(["!restore", "enter", "up", "enter", "escape"])
        assert "Slow booking" in driver.screen_text()
