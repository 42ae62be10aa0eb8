import asyncio

import pytest
from textual import events

from geode_tui.commands.dispatch import execute
from geode_tui.commands.spec import Run
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.outlines import set_outline
from geode_tui.workflow.checking.verdicts import remembered_pass
from tests.assistant.sample import HONEST, LIE, Q
from tests.assistant.server import Fail, Say
from tests.assistant.test_drafting import PLAN
from tests.assistant.test_interview import RECALL, notes
from tests.widgets.driver import running


@pytest.fixture
def vault(vault):
    vault.session.remember(application="A001", question=Q)
    return vault


@pytest.fixture
def model(server, vault):
    """A server whose notice has been given."""
    vault.session.remember(assistant_host=server.url.removeprefix("http://"))
    return server


async def test_with_no_key_it_says_how_to_set_one_and_still_remembers_and_interviews(vault):
    async with running(vault, (80, 24)) as driver:
        await driver.follow(["f9", "+부산에서 일하고 싶어 기억해 줘", "enter"])
        assert (
            "ANTHROPIC_API_KEY" in driver.screen_text() and "Remembered: 부산에서 일하고 싶어" in driver.screen_text()
        )
        await driver.follow(["tab", "enter", f"+{RECALL}", "enter"])
        assert "Candidate facts" in driver.screen_text() and "What did you first see" in driver.screen_text()
        await driver.follow(["+로딩 표시가 계속 돌았어요", "ctrl+s"])
        assert type(driver.app.screen).__name__ == "StoryForm"
    story = vault.cards.get("E005")
    assert (story.signal, story.confirmed) == ("로딩 표시가 계속 돌았어요", False)
    assert not (vault.store.root / "transcripts").exists()


async def test_chat_asks_first_then_streams_and_fills_the_session_layer(server, vault):
    server.script(Say("[bold]Hello[/]", tokens=45_990), Fail(429, "3600"), Say("Half a rep", ending="hang"))
    async with running(vault) as driver:
        await driver.follow(["f9", "=안녕\n"])
        assert "first request to 127.0.0.1" in driver.screen_text() and server.requests == []
        await driver.press("enter")
        assert "[bold]Hello[/]" in driver.screen_text() and "안녕" in server.sent
        await driver.press("f9")
        assert "turn 1, 23%" in driver.screen_text()
        await driver.command("chat And then?")
        assert "rate limit" in driver.screen_text() and driver.app.screen.box.text == "And then?"
        assert len(server.requests[1]["messages"]) == 3
        driver.app.post_message(events.Key("enter", "\r"))
        await driver.until(lambda: "Half a rep" in driver.screen_text())
        await driver.press("escape")
        assert "Stopped" in driver.screen_text() and "Half a rep" not in driver.screen_text()
        await driver.press("shift+tab", "enter")
        assert "Hello" not in driver.screen_text() and driver.app.focused is driver.app.screen.box


async def test_a_rewrite_is_a_diff_to_accept_and_undo_restores_the_old_text(model, vault):
    vault.draft(Q).replace(LIE)
    model.script(Say(HONEST), Say(HONEST[:50], ending="early"), Say(HONEST))
    async with running(vault) as driver:
        await driver.command(f"draft {Q} --write")
        assert "[-2-]{+4+}" in driver.screen_text()
        await driver.follow(["escape", "!assistant.shorten"])
        assert "ended before the reply" in driver.messages()[-1] and vault.draft(Q).read() == LIE
        await driver.follow(["!assistant.rewrite", "+Be exact", "enter", "enter"])
        assert vault.draft(Q).read() == HONEST and "Be exact" in model.sent
        await driver.press("ctrl+z")
        assert vault.draft(Q).read() == LIE


async def test_writing_waits_for_the_users_approval_of_the_outline_and_shows_what_blocks(model, vault):
    set_outline(vault, Q, answer="Changed")
    model.script(*[Say(LIE)] * 3)
    async with running(vault) as driver:
        await driver.follow(["!assistant.write", "escape"])
        assert model.requests == []
        await driver.follow(["!assistant.write", "enter"])
        assert vault.draft(Q).read() == LIE and "still blocked" in driver.messages()[-1]
    assert vault.applications.get("A001").posting.requirements


async def test_review_findings_join_the_checklist_and_the_models_outline_needs_approval(model, vault):
    vault.draft(Q).replace(HONEST)
    model.script(Say({"findings": [{"quote": "resent them", "reason": "Not so."}]}), Say(PLAN))
    async with running(vault) as driver:
        await driver.perform("assistant.review")
        assert "The model doubts “resent them”: Not so." in driver.screen_text()
        await driver.perform("assistant.outline")
        assert "I asked everyone first." in driver.screen_text()
        await driver.press("escape")
    assert vault.questions.get(Q).outline.evidence == ["E001"]


async def test_an_interview_outlives_the_model_and_keeps_its_transcript_on_request(model, vault):
    model.script(
        notes([("title", "느린 목록")], [("my_scope", "어디까지 맡았나요?"), ("period", "언제였나요?")]), Fail(401)
    )
    async with running(vault) as driver:
        await driver.follow(["f4", "!assistant.interview", f"+{RECALL}", "enter"])
        assert "2. 언제였나요?" in driver.screen_text()
        await driver.follow(["+조회 API를 맡았어요.", "enter"])
        assert "built-in questions go on" in driver.screen_text()
        await driver.follow(["ctrl+o", "+끝", "enter"])
    story = vault.cards.get("E005")
    assert (story.title, story.my_scope) == ("느린 목록", "조회 API를 맡았어요.") and story.results
    assert len(list((vault.store.root / "transcripts").iterdir())) == 1


@pytest.mark.parametrize("door", ["screen", "shell"])
async def test_both_doors_store_the_assistants_draft_with_its_verdict_and_keep_the_old_one(model, vault, door):
    vault.draft(Q).replace(LIE)
    model.script(Say(HONEST))
    if door == "shell":
        await asyncio.to_thread(execute, Run(vault.home), ["draft", Q, "--write"])
    else:
        async with running(vault) as driver:
            await driver.follow(["!assistant.write", "enter"])
    assert vault.draft(Q).read() == HONEST
    assert [version.text() for version in vault.history.versions(Q)].count(LIE) == 1
    assert [entry.subject for entry in vault.journal.recent(20) if entry.event == "draft_written"] == [Q]
    assert remembered_pass(vault, Answer.load(vault, Q))
