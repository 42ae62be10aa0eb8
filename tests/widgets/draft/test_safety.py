"""No word is lost, and nothing is shown as passed or underlined that is not."""

import asyncio
import sys
import threading

import pytest

from geode_tui.cli import main
from geode_tui.exchange import clipboard
from geode_tui.vault import files
from geode_tui.workflow.checking import analyser
from tests.widgets.draft.sample import HONEST, INFLATED, Q1, pane_of, sample_vault, underlined
from tests.widgets.driver import running


async def look_at_disk(driver):
    await driver.state.reload()
    await driver.settle()


async def test_steady_typing_is_saved_without_a_pause(monkeypatch):
    monkeypatch.setattr("geode_tui.widgets.draft.live._SAVE_WITHIN_SECONDS", 0.3)
    vault = sample_vault()
    async with running(vault) as driver, asyncio.timeout(30):
        while not vault.draft(Q1).read():
            pane_of(driver).editor.insert("a")
            await asyncio.sleep(0.02)
        assert pane_of(driver).text.startswith(vault.draft(Q1).read())


async def test_until_a_verdict_is_in_nothing_has_passed_and_underlines_follow_their_words(monkeypatch):
    async with running(sample_vault(INFLATED)) as driver:
        assert underlined(driver) == [("2 minutes", True)] and "✓ Gates passed" in driver.screen_text()
        go_on, judge, editor = threading.Event(), analyser.judge, pane_of(driver).editor
        monkeypatch.setattr(analyser, "judge", lambda case: go_on.wait(30) and judge(case))
        try:
            editor.insert("Well. ", (0, 0))
            assert underlined(driver) == [("2 minutes", True)]
            editor.insert("0", (0, editor.text.index("2 minutes") + 1))
            assert underlined(driver) == []
            await driver.until(lambda: "Checking" in driver.screen_text())
            assert "✓ Gates passed" not in driver.screen_text() and "Passed" not in driver.screen_text()
        finally:
            go_on.set()
        await driver.settle()
        assert ("20 minutes", True) in underlined(driver)


@pytest.mark.parametrize(("error", "shown"), [(analyser.AnalyserError("No kiwi"), "No kiwi"), (KeyError(), "KeyError")])
async def test_when_the_gates_cannot_run_the_checklist_says_why_and_approval_stays_locked(monkeypatch, error, shown):
    def broken(case):
        raise error

    monkeypatch.setattr(analyser, "judge", broken)
    async with running(sample_vault(HONEST)) as driver:
        assert "Cannot check" in driver.screen_text() and shown in driver.screen_text()
        await driver.press("ctrl+n")
        assert driver.app.screen is driver.app.dashboard and shown in driver.messages()[-1]


async def test_an_outside_edit_shows_up_and_a_clash_keeps_both():
    vault = sample_vault(HONEST)
    async with running(vault) as driver:
        vault.draft(Q1).path.write_text("From vim.")
        await look_at_disk(driver)
        assert pane_of(driver).text == "From vim." and vault.history.versions(Q1)[-1].text() == HONEST
        pane_of(driver).editor.insert("Typed. ", (0, 0))
        vault.draft(Q1).path.write_text("From vim again.")
        await look_at_disk(driver)
        assert vault.draft(Q1).read() == pane_of(driver).text == "Typed. From vim."
        assert vault.history.versions(Q1)[-1].text() == "From vim again."
        assert "also changed outside" in driver.screen_text()


async def test_on_a_full_disk_the_text_stays_and_is_saved_once_there_is_room(monkeypatch):
    def full(*args, **kwargs):
        raise OSError(28, "No space left on device")

    vault = sample_vault()
    async with running(vault) as driver:
        with monkeypatch.context() as patch:
            patch.setattr(files, "write_atomically", full)
            await driver.type("My only copy")
            assert "NOT SAVED" in driver.screen_text() and pane_of(driver).unsaved
            await driver.press("ctrl+pagedown", "ctrl+pageup", "f7", "ctrl+c")
            assert driver.app.clipboard == "My only copy"
        await driver.press("ctrl+s")
        assert vault.draft(Q1).read() == "My only copy" and "NOT SAVED" not in driver.screen_text()


async def test_an_unreadable_draft_is_named_and_never_overwritten():
    vault = sample_vault(HONEST)
    vault.draft(Q1).path.write_bytes(b"\xff\xfe\xb0")
    async with running(vault) as driver:
        await driver.type("abc")
        assert "UTF-8" in driver.screen_text() and vault.draft(Q1).path.read_bytes() == b"\xff\xfe\xb0"


async def test_a_paste_is_composed_and_carries_no_escape():
    async with running(sample_vault()) as driver:
        await driver.paste("e\u0301\x1b[2J\r\n[@click=app.quit]x[/]")
        assert pane_of(driver).text == "é\ufffd[2J\n[@click=app.quit]x[/]"


def test_edit_runs_the_editor_and_keeps_the_earlier_text(monkeypatch, tmp_path):
    vault, script = sample_vault(HONEST), tmp_path / "my editor.py"
    script.write_text("import sys; open(sys.argv[1], 'w').write('Rewritten.')")
    monkeypatch.setenv("VISUAL", f"{sys.executable} '{script}'")
    assert main(["edit", Q1]) == 0
    assert vault.draft(Q1).read() == "Rewritten." and vault.history.versions(Q1)[-1].text() == HONEST
    monkeypatch.setenv("VISUAL", "no-such-editor")
    assert main(["edit", Q1]) == 2


@pytest.mark.parametrize(("command", "expected"), [("trace", "E001 Results"), ("quality", "Five tests")])
def test_trace_and_quality_in_the_shell_never_block(command, expected, capsys):
    sample_vault(INFLATED)
    assert main([command, Q1]) == 0 and expected in capsys.readouterr().out


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in tools are shell scripts.")
def test_the_clipboard_tries_each_tool_and_names_the_one_that_worked(monkeypatch, tmp_path):
    for name, body in {"pbcopy": "exit 1", "wl-copy": "exit 1", "xclip": f"/bin/cat > {tmp_path}/copied"}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o700)
    for name, value in {"PATH": str(tmp_path), "DISPLAY": ":0", "WAYLAND_DISPLAY": "w"}.items():
        monkeypatch.setenv(name, value)
    assert clipboard.copy_with_tool("한글") == "xclip" and (tmp_path / "copied").read_text(encoding="utf-8") == "한글"
    monkeypatch.delenv("DISPLAY")
    assert clipboard.copy_with_tool("한글") is None
