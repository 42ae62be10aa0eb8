"""The frame: panes, keys, the command line, and what must never go wrong on it."""

import json
from collections import defaultdict

import pytest
from textual import events
from textual.binding import Binding

from geode_tui.app import GeodeApp
from geode_tui.model.question import Prompt
from geode_tui.strings import set_language
from geode_tui.vault.vault import Vault
from geode_tui.widgets.app.router import flow_of
from geode_tui.widgets.base.actions import ACTIONS
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.workflow.applications import application_edits
from geode_tui.workflow.cards import card_edits
from tests.demo import demo_vault
from tests.widgets.driver import running

TITLES = {"f2": "F2 Context", "f3": "F3 Applications", "f4": "F4 Stories", "f5": "F5 Draft"}


@pytest.fixture
def vault():
    made = Vault()
    made.create()
    return made


def _panes_shown(driver):
    return [key for key, title in TITLES.items() if title in driver.screen_text()]


async def test_a_small_terminal_shows_one_pane_at_a_time(vault):
    async with running(vault, (80, 24)) as driver:
        for key in TITLES:
            await driver.press(key)
            assert _panes_shown(driver) == [key]


async def test_zoom(vault):
    async with running(vault) as driver:
        assert _panes_shown(driver) == list(TITLES)
        await driver.press("f4", "f8")
        assert _panes_shown(driver) == ["f4"]
        await driver.press("f8")
        assert _panes_shown(driver) == list(TITLES)


def test_no_action_needs_a_bare_letter_or_shares_a_key():
    keys = [(action.pane, key) for action in ACTIONS.values() for key in action.keys.split(",") if key]
    assert [key for _, key in keys if len(key) == 1] == []
    assert len(keys) == len(set(keys))
    assert [key for pane, key in keys if pane and ("", key) in keys] == []


def test_a_key_means_the_same_in_every_pane():
    meanings = {
        "ctrl+s": {"save"},
        "ctrl+t": {"confirm", "clear"},  # To clear a sentence is to confirm it.
        "ctrl+f": {"filter", "findings"},
        "ctrl+l": {"add", "questions"},  # Both lead to the application's questions.
        "enter": {"open", "edit"},
    }
    verbs = defaultdict(set)
    for action in ACTIONS.values():
        for key in filter(None, action.keys.split(",")):
            verbs[key].add(action.id.rpartition(".")[2])
    assert {key: found for key, found in verbs.items() if len(found) > 1 or key in meanings} == meanings


def test_a_dialog_gives_the_panes_keys_no_other_meaning():
    meanings = {
        "ctrl+r": {"import_resume"},  # Evidence.
        "ctrl+l": {"save_and_correct"},  # The application's questions.
        "ctrl+t": {"save(True)", "agree", "true", "act('confirm')", "decide('confirmed')"},
        "ctrl+z": {"restore", "take_back", "undo", "act('undo')"},
    }
    for action_id in ACTIONS:
        flow_of(action_id)  # Imports its dialogs.
    dialogs, found = [Dialog], defaultdict(set)
    for dialog in dialogs:
        dialogs += dialog.__subclasses__()
        for binding in Binding.make_bindings(dialog.BINDINGS):
            found[binding.key].add(binding.action)
    assert {key: found[key] for key in meanings} == meanings


async def test_a_typed_list_fits_the_screen_and_uses_the_employers_numbers(vault):
    application_edits.add_application(
        vault, "한빛랩 클라우드 플랫폼 사업본부", "백엔드 개발자 (결제·정산 시스템, 신입)"
    )
    vault.questions.add("A001", Prompt(text="지원 동기", number="2-1"))
    async with running(vault, (80, 24)) as driver:
        await driver.command("apply list")
        (row,) = (line for line in driver.screen_text().splitlines() if "A001" in line)
    assert "한빛랩" in row and "outline no. 2-1" in row


async def test_a_typed_check_names_its_gates_in_korean_and_wraps_below_its_marks():
    set_language("ko")
    async with running(demo_vault(), (60, 24)) as driver:
        await driver.command("check-draft A001/Q2")
        rows = driver.screen_text().splitlines()
    at = next(number for number, row in enumerate(rows) if row.startswith("┃ ✗ 수치 ("))
    assert rows[at + 1].startswith("┃   ") and rows[at + 1][4] != " "


async def test_the_focused_pane_gets_the_room_and_the_tracker_only_its_rows(vault):
    application_edits.add_application(vault, "Helio", "Backend")
    async with running(vault) as driver:
        areas = defaultdict(dict)
        for focused, key in zip(("context", "applications", "stories", "draft"), TITLES, strict=True):
            await driver.press(key)
            for name, pane in driver.app.dashboard.panes.items():
                areas[name][focused] = pane.region.area
        assert [name for name, area in areas.items() if area[name] < max(area.values())] == []
        assert driver.app.dashboard.panes["applications"].region.height == 4


async def test_the_settings_can_give_a_key_to_an_action_that_has_none(vault):
    vault.settings.update(lambda settings: settings.changed(keys={"rules.edit": "f7"}))
    async with running(vault) as driver:
        assert driver.messages() == []
        await driver.press("f4", "f7")
        assert driver.app.screen is driver.app.dashboard
        await driver.press("f2", "f7")
        assert driver.app.screen.heading == ACTIONS["rules.edit"].title


async def test_a_remapped_key_works_and_help_shows_it(vault):
    vault.settings.update(lambda settings: settings.changed(keys={"help": "f12"}))
    async with running(vault) as driver:
        await driver.press("f1")
        assert "Everywhere" not in driver.screen_text()
        await driver.press("f12")
        assert "F12         Help" in driver.screen_text()


async def test_the_palette_finds_an_action_by_name(vault):
    async with running(vault) as driver:
        await driver.follow(["ctrl+p", "=dark and light", "enter"])
        assert (driver.app.theme, vault.settings.load().theme) == ("geode-light", "light")


async def test_the_command_line_completes_runs_and_gives_a_bad_line_back(vault):
    async with running(vault) as driver:
        await driver.follow(["f2", "slash", "=appl", "tab", '=add 토스 "AI Engineer"', "enter"])
        assert [(found.company, found.position) for found in vault.applications.all()] == [("토스", "AI Engineer")]
        await driver.command("/apply status 토스 maybe")
        assert "maybe" in driver.messages()[-1]
        assert "geode> /apply status 토스 maybe" in driver.screen_text()


async def test_keys_typed_ahead_of_a_dialog_go_to_the_dialog(vault):
    async with running(vault) as driver:
        for key in ("f4", "ctrl+a", *"조회", "ctrl+t"):
            driver.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await driver.settle()
        assert [(story.title, story.confirmed) for story in vault.cards.stories()] == [("조회", True)]


async def test_outside_edits_show_up_and_a_broken_file_is_named_with_its_line(vault):
    async with running(vault) as driver:
        vault.applications.tracker.path.write_text(json.dumps([{"company": "누리소프트", "position": "서버"}]))
        vault.career.path.parent.mkdir()
        vault.career.path.write_text("[identity]\ntitle = oops\n")
        await driver.until(lambda: "career.toml:2" in driver.screen_text() and "누리소프트" in driver.screen_text())
        assert vault.career.path.read_text() == "[identity]\ntitle = oops\n"


@pytest.mark.parametrize("hostile", ["[E001]\x1b[2J[/bold]", "[@click=app.quit]x[/]"])
async def test_user_text_stays_text(hostile):
    vault = demo_vault()
    card_edits.edit_card(vault, "E003", {"title": hostile})
    application_edits.edit_application(vault, "A002", company=hostile, position=hostile)
    vault.questions.update("A002/Q1", lambda question: question.changed(text=hostile))
    vault.draft("A002/Q1").replace(hostile)
    shown = hostile.replace("\x1b", "\ufffd")
    async with running(vault, (80, 24)) as driver:
        for steps in (["f3"], ["f5"], ["f4"], ["enter"], ["escape", "ctrl+t"], ["escape", "/story show E003"]):
            await driver.follow(steps)
            assert shown[:8] in driver.screen_text()
            assert "\x1b" not in driver.screen_text()


async def test_a_crash_report_holds_none_of_the_users_text(vault, capfd):
    async def crash():
        draft = "my " + "secret essay"
        raise ValueError(draft)

    with pytest.raises(Exception, match="secret essay"):
        async with GeodeApp(vault).run_test() as pilot:
            pilot.app.state.runner.background(crash)
            await pilot.app.workers.wait_for_complete()
    report = capfd.readouterr().err
    assert "ValueError" in report
    assert "my secret essay" not in report
