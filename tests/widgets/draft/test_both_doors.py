"""The screen and the shell follow one rule."""

from geode_tui.cli import main
from geode_tui.text.draft.notes import strip_notes
from geode_tui.workflow.answers.requirements import store_requirements
from geode_tui.workflow.applications.application_edits import set_posting
from tests.widgets.draft.sample import HONEST, Q1, Q2, sample_vault
from tests.widgets.driver import running


async def test_approval_and_export(capsys):
    vault = sample_vault(HONEST.replace("I queued", "I checked the wiring. I queued"))
    assert main(["approve", Q1, "--confirm-all"]) == 0 and "? I checked the wiring." in capsys.readouterr().out
    assert main(["export", Q1]) == 0
    by_shell = vault.questions.get(Q1).approval
    vault.questions.update(Q1, lambda question: question.changed(approval=None))
    async with running(vault) as driver:
        await driver.follow([f"/approve {Q1} --confirm-all", "escape", "!draft.export", "up", "enter"])
        assert "Frost alerts" in driver.screen_text()
    typed = vault.questions.get(Q1).approval
    assert (typed.via, typed.unasked) == (by_shell.via, by_shell.unasked) == ("shell", ["I checked the wiring."])
    assert typed.exported_at and by_shell.exported_at


async def test_an_outline_keeps_the_requirements_and_a_written_text_is_matched_next(capsys):
    vault = sample_vault(outlined=False)
    set_posting(vault, "A001", "Requirements\n- Experience with Kotlin", "")
    assert main(["outline", Q2, "--approve"]) == 0
    by_shell = vault.applications.get("A001").posting.requirements
    store_requirements(vault, "A001", [])
    vault.draft(Q1).replace(strip_notes(HONEST))
    capsys.readouterr()
    assert main(["next"]) == 0 and "--from-draft" in capsys.readouterr().out
    async with running(vault) as driver:
        await driver.press("ctrl+n", "enter")
    assert vault.draft(Q1).read() == HONEST
    assert by_shell and vault.applications.get("A001").posting.requirements == by_shell


async def test_saving_to_a_file_marks_the_answer_exported_and_replaces_nothing_unasked(tmp_path):
    vault, by_shell, by_screen = sample_vault(HONEST), tmp_path / "shell.txt", tmp_path / "screen.txt"
    for path in (by_shell, by_screen):
        path.write_text("mine")

    def outcome(path):
        return path.read_text("utf-8"), vault.questions.get(Q1).approval.exported_at is not None

    assert main(["approve", Q1, "--confirm-all"]) == 0
    approved = vault.questions.get(Q1)
    assert main(["export", Q1, "--out", str(by_shell)]) != 0 and outcome(by_shell) == ("mine", False)
    assert main(["export", Q1, "--out", str(by_shell), "--force"]) == 0
    saved = outcome(by_shell)
    vault.questions.update(Q1, lambda question: approved)
    async with running(vault) as driver:
        await driver.follow(["!draft.export", "down", "enter", "ctrl+a", f"+{by_screen}", "ctrl+s"])
        assert outcome(by_screen) == ("mine", False)
        await driver.press("tab", "right", "ctrl+s")
    assert outcome(by_screen) == saved and saved[1] and "I queued" in saved[0]
