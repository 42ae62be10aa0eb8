"""Unsaved typing on the screen. A `running` block that ends without quitting stands for a kill."""

import asyncio

import pytest
from textual import events

from geode_tui.model.cards import Story
from geode_tui.vault.files import WriteError
from geode_tui.vault.texts import TextFile
from geode_tui.vault.vault import Vault
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.terminal.common import TerminalClosed
from geode_tui.workflow.cards.card_edits import add_card
from geode_tui.workflow.upkeep import purging
from geode_tui.workflow.upkeep.unsaved import kept_typing
from tests.demo import demo_vault
from tests.widgets.draft.sample import NOTE, Q1, sample_vault
from tests.widgets.driver import running


@pytest.fixture
def vault():
    vault = Vault()
    vault.create()
    return vault


def opening(saved, note=""):
    def step(driver):
        form_fields = [
            fields.text("note", "Note", note),
            fields.pick("told", "Told", {"allowed": "yes", "blocked": "never"}, "allowed"),
            fields.ticks("cards", "Cards", {"E001": "one", "E002": "two"}, []),
        ]
        form = FormDialog(driver.state, "Form", form_fields, saved.update, subject="E001")
        driver.state.runner.start(lambda: driver.state.runner.ask(form))

    return step


async def test_text_and_choices_come_back_although_the_record_has_changed(vault):
    saved = {}
    async with running(vault) as driver:
        await driver.follow([opening(saved, "first"), "= 쓰던 글", "tab", "right", "tab", "space"])
        await driver.until(lambda: "E001" in str([entry.typed for entry in kept_typing(vault).values()]))
    async with running(vault) as driver:
        assert "Form" in driver.messages()[0]
        await driver.follow([opening(saved, "first\nadded outside"), "ctrl+s"])
    assert saved == {"note": "first 쓰던 글\nadded outside", "told": "blocked", "cards": ["E001"]}
    assert vault.unsaved.read() == {}


async def test_only_what_the_user_chose_to_lose_is_lost(vault):
    async with running(vault) as driver:
        await driver.follow([opening({}), "=one", "escape", "= two", "escape"])
        assert "one two" in driver.screen_text()
        await driver.follow(["ctrl+q", "up", "enter"])
    assert vault.unsaved.read() == {}


async def test_an_open_form_does_not_write_purged_text_back(vault):
    saved = {}
    add_card(vault, Story(title="Nightjar"))
    async with running(vault) as driver:
        await driver.follow([opening(saved, "We built Nightjar."), lambda _: purging.purge(Vault(), "Nightjar")])
        await driver.until(lambda: "We built [removed]." in driver.screen_text())
        await driver.follow(["= More.", "ctrl+z", "ctrl+z", "= More.", "ctrl+s"])
    assert saved["note"] == "We built [removed]. More."


async def test_an_unsent_message_and_an_interview_outlive_the_app(vault):
    async with running(vault) as driver:
        await driver.follow(["f9", "+아직 안 보낸 말 <private>연봉</private>", "ctrl+q"])
    async with running(vault) as driver:
        await driver.follow(["f9"])
        assert "아직 안 보낸 말 [removed]" in driver.screen_text()
        await driver.follow(["escape", "!assistant.interview", "+I rewrote the nightly import.", "enter", "+It failed"])
        await driver.until(lambda: "It failed" in vault.unsaved.path.read_text(encoding="utf-8"))
    async with running(vault) as driver:
        await driver.follow(["!assistant.interview", "ctrl+s"])
    assert {"I rewrote the nightly import.", "It failed"} <= {text for _, text in vault.cards.get("E001").passages()}
    assert [entry.text for entry in kept_typing(vault).values()] == ["아직 안 보낸 말 [removed]"]


async def test_a_command_a_memory_and_answers_to_stops_outlive_the_app():
    vault = sample_vault(f"I led 7 engineers. I saved 900 hours. I won 3 prizes. {NOTE}")
    async with running(vault) as driver:
        await driver.follow(["ctrl+g", "+purge Nightjar", lambda _: driver.state.save_typing()])
        assert not vault.unsaved.path.exists()
        await driver.follow(
            ["ctrl+a", "+apply add 한빛랩", "!draft.clear", "delete", "enter", "ctrl+a", "+I saved time."]
        )
        await driver.follow(["enter", "!memories", "+I like", "enter", "+ small teams <private>and pay</private>"])
        driver.state.save_typing()
    async with running(vault) as driver:
        await driver.follow(["!draft.clear", "escape", "!memories", "enter", "ctrl+s", "escape"])
        await driver.follow(["ctrl+g", "end", "+ 백엔드", "enter"])
    assert vault.draft(Q1).read() == f"I saved time. I won 3 prizes. {NOTE}"
    assert [memory.text for memory in vault.memories.all()] == ["I like small teams [removed]"]
    assert vault.applications.get("A002").company == "한빛랩"
    assert vault.unsaved.read() == {}


async def test_closing_does_not_wait_for_a_slow_flow_and_keeps_the_keys_behind_it(vault):
    async with running(vault) as driver:
        driver.state.runner.start(asyncio.Event().wait)
        for event in (events.Key("a", "a"), events.Key("tab", "\t"), events.Paste("늦은 글"), TerminalClosed()):
            driver.app.post_message(event)
        await driver.until(lambda: driver.app._exit)
    assert [entry.text for entry in kept_typing(vault).values()] == ["a\n늦은 글"]


async def test_a_failed_autosave_is_kept_elsewhere_and_tried_again(monkeypatch):
    def refuse(*_, **__):
        raise WriteError("The file is open in another program.")

    vault = demo_vault()
    vault.session.remember(application="A001", question="A001/Q2")
    async with running(vault) as driver:
        with monkeypatch.context() as patch:
            patch.setattr(TextFile, "autosave", refuse)
            await driver.follow(["ctrl+a", "+한 번만 쓴 글"])
            assert [entry.text for entry in kept_typing(vault).values()] == ["한 번만 쓴 글"]
        await driver.until(lambda: not kept_typing(vault))
        assert vault.draft("A001/Q2").read() == "한 번만 쓴 글"


async def test_kept_typing_can_be_read_and_thrown_away_without_its_form(vault):
    vault.unsaved.remember(story=["경험 카드", "쓰다 만 제목"])  # As the first release kept it.
    async with running(vault, (80, 24)) as driver:
        await driver.follow(["!unsaved", "enter"])
        assert "쓰다 만 제목" in driver.screen_text()
        await driver.follow(["enter", "down", "enter"])
    assert vault.unsaved.read() == {}


async def test_undoing_a_long_paste_empties_the_field(vault):
    async with running(vault) as driver:
        await driver.follow([opening({}), "+" + "\n\n".join(["긴 문단입니다. " * 120] * 5), "ctrl+z"])
        assert driver.app.screen.values()["note"] == ""
        await driver.follow(["ctrl+y", "ctrl+a", "=all", "ctrl+z", "ctrl+y"])
        assert driver.app.screen.values()["note"] == "all"
