"""What the screen offers someone who does not know it yet."""

import pytest

from geode_tui.strings import t
from geode_tui.text.draft.notes import strip_notes
from geode_tui.widgets.draft import margin
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.outlines import set_outline
from tests.widgets.draft.sample import HONEST, Q1, pane_of, sample_vault
from tests.widgets.driver import running

NO_NOTE = "No evidence is linked"


async def test_only_a_body_paragraph_is_asked_for_a_note():
    vault = sample_vault(f"Dear Ms Okafor,\n\n[Late alerts]\n\n{strip_notes(HONEST)}\n\nSincerely,\nSam Rivera")
    set_outline(vault, Q1, paragraphs=["The scene", "The result"], approve_via="app")
    async with running(vault) as driver:
        await driver.press("ctrl+end")
        assert pane_of(driver).editor.cursor_index == len(pane_of(driver).text)
        assert NO_NOTE not in driver.screen_text() and "Paragraph " not in driver.screen_text()
        await driver.press("ctrl+home")
        assert pane_of(driver).editor.cursor_index == 0 and NO_NOTE not in driver.screen_text()
        await driver.press("down", "down")
        assert NO_NOTE not in driver.screen_text()
    answer = Answer.load(vault, Q1)
    in_body = answer.draft.index("Frost")
    assert NO_NOTE in margin.evidence_at(answer, in_body, "Ctrl+R").plain
    assert margin.paragraph_job(answer, in_body) == "Paragraph 1: The scene"


async def test_a_long_question_can_be_read_by_a_key_that_is_then_hinted():
    vault = sample_vault(HONEST)
    text = "Tell us about a problem that you solved. " * 8 + "Name no client."
    vault.questions.update(Q1, lambda question: question.changed(text=text))
    async with running(vault, (80, 24)) as driver:
        assert "no client" not in driver.screen_text() and "Ctrl+Up whole question" in driver.screen_text()
        await driver.press("ctrl+up")
        assert "client." in driver.screen_text()
        await driver.press("escape", "ctrl+pagedown")
        assert "Ctrl+Up" not in driver.screen_text()


async def test_a_finding_hints_no_digit_that_does_nothing():
    async with running(sample_vault(f"Bluejay: {HONEST}")) as driver:
        await driver.press("ctrl+f")
        assert "1 " in driver.screen_text() and "1-4" not in driver.screen_text()


async def test_the_stories_pane_starts_on_the_open_questions_main_story():
    vault = sample_vault()
    set_outline(vault, Q1, evidence=["C001", "E002", "E001"], approve_via="app")
    async with running(vault) as driver:
        assert driver.state.card_id == "E002"
        await driver.press("f4", "up", "f5", "f4")
        assert driver.state.card_id == "E001"


async def test_a_click_shows_a_story_and_a_double_click_opens_it():
    async with running(sample_vault()) as driver:
        await driver.pilot.click("StoriesPane OptionList", offset=(4, 1))
        await driver.settle()
        assert driver.state.card_id == "E002" and driver.app.screen is driver.app.dashboard
        await driver.pilot.double_click("StoriesPane OptionList", offset=(4, 1))
        await driver.settle()
        assert t("stories.edit_story") in driver.screen_text()


async def test_a_broken_card_is_not_called_no_stories():
    vault = sample_vault()
    for path in (vault.store.root / "stories").glob("*.toml"):
        path.write_text('title = "unfinished')
    async with running(vault) as driver:
        assert "Cannot read" in driver.screen_text() and "No stories yet" not in driver.screen_text()


@pytest.mark.parametrize(
    ("typed", "title_key"),
    [("language", "app.settings"), ("private terms", "person.profile"), ("zzz", "app.no_match")],
)
async def test_the_palette_knows_other_words_and_says_when_nothing_matches(typed, title_key):
    async with running(sample_vault(), (80, 24)) as driver:
        await driver.follow(["ctrl+p", f"={typed}"])
        assert t(title_key) in driver.screen_text()
        await driver.press("enter")
        assert (t("app.palette") in driver.screen_text()) == (typed == "zzz")


async def test_the_palette_puts_a_matching_title_before_a_matching_keyword():
    async with running(sample_vault(), (80, 24)) as driver:
        await driver.follow(["ctrl+p", "=copy"])
        screen = driver.screen_text()
        assert screen.index(t("documents.submitted")) < screen.index(t("draft.action.export"))


async def test_remember_that_works_at_the_command_line():
    vault = sample_vault()
    async with running(vault) as driver:
        await driver.command("remember that I don't want night shifts")
        assert driver.messages()[-1].startswith("Remembered: ") and "night shifts" in driver.messages()[-1]
        await driver.follow(["/search x, remember that too", "escape", "/remeber nothing"])
        assert "no command" in driver.messages()[-1]
    assert [memory.text for memory in vault.memories.all()] == ["I don't want night shifts"]
