"""Tests of how screens look. A scene is a name and the steps that lead to it, as `Driver.follow` takes them."""

import re
import shutil

import pytest
import time_machine

from geode_tui.app import GeodeApp
from geode_tui.strings import set_language
from geode_tui.vault.vault import Vault
from tests.demo import demo_vault
from tests.vault.sample import records
from tests.widgets.clipping import clipped
from tests.widgets.driver import SIZES, TODAY, Driver, running

SMALL, LARGE = SIZES["80x24"], SIZES["120x40"]
_CODE = re.compile(r"\b(?:[ABCEMPV]\d{3}|Q\d{1,2}|SOUL|[A-Z]+_(?:READY|APPROVED|RECHECK))(?![\d.A-Za-z])")


def scene_tests(scenes, make_vault=demo_vault, *, drawn=None):
    """Two tests: one compares each scene with its snapshots, and one finds codes and cut-off text where it has none.

    A scene has one snapshot, `ko-80x24`, unless `drawn` lists others under its name.
    """
    looks = {name: ["ko-80x24"] for name in scenes} | (drawn or {})

    @pytest.mark.parametrize(
        ("scene", "language", "size"), [(name, *look.split("-")) for name in looks for look in looks[name]]
    )
    def test_snapshot(snap_compare, scene, language, size):
        faults = []

        async def play(pilot):
            driver = Driver(pilot)
            await driver.settle()
            await driver.follow(scenes[scene])
            driver.app.clear_notifications()
            await driver.hold_still()
            faults.extend(clipped(driver.app.screen))
            pilot.pause = pilot.wait_for_scheduled_animations = (
                driver.settle
            )  # The pilot's own would sleep, five times.

        set_language(language)
        with time_machine.travel(TODAY, tick=False):
            assert snap_compare(GeodeApp(make_vault()), terminal_size=SIZES[size], run_before=play)
        assert faults == []

    @pytest.mark.parametrize(("language", "names"), list(_groups(scenes, looks)))
    async def test_nothing_is_cut_off(language, names):
        set_language(language)
        waiting, faults = list(names), []
        with time_machine.travel(TODAY, tick=False):
            while waiting:
                shutil.rmtree(Vault().home, ignore_errors=True)
                async with running(make_vault(), SMALL) as driver:
                    start = _Start(driver)
                    while waiting:
                        name = waiting.pop(0)
                        await driver.follow(scenes[name])
                        text = driver.screen_text()
                        assert text.strip(), name
                        # Commands take IDs, and conflict copies are shown as the files that they are.
                        if not any(str(step).startswith(("/", "!conflicts")) for step in scenes[name]):
                            faults += [f"{name} shows {code}" for code in _CODE.findall(text)]
                        faults += [f"{name} {fault}" for fault in await _clipped_at_both_sizes(driver)]
                        if waiting and not await start.return_to():
                            break
        assert faults == []

    return test_snapshot, test_nothing_is_cut_off


def _groups(scenes, looks):
    """Scenes of keys alone share a test, and so an app. A function among the steps could change anything."""
    for language in ("ko", "en"):
        names = [name for name in scenes if f"{language}-80x24" not in looks[name]]
        alone = [name for name in names if any(map(callable, scenes[name]))]
        if shared := [name for name in names if name not in alone]:
            yield pytest.param(language, shared, id=language)
        yield from (pytest.param(language, [name], id=f"{name}-{language}") for name in alone)


async def _clipped_at_both_sizes(driver):
    """Leaves the terminal at the other size, which saves the next scene a resize."""
    app = driver.app
    faults = [f"at {app.size.width}: {fault}" for fault in clipped(app.screen)]
    await driver.resize(*(LARGE if app.size == SMALL else SMALL))
    return faults + [f"at {app.size.width}: {fault}" for fault in clipped(app.screen)]


class _Start:
    """How an app stood before any scene."""

    def __init__(self, driver):
        self._driver, state = driver, driver.state
        self._pane, self._records = driver.app.dashboard.current.id, records(state.vault)
        self._selection = {"application": state.application_id, "question": state.question_id, "card": state.card_id}

    async def return_to(self):
        """Whether the app can serve another scene: this one only opened dialogs, and Esc has closed them."""
        driver, app = self._driver, self._driver.app
        if app.screen is app.dashboard:
            return False
        for _ in range(3):
            await driver.press("escape")
            if app.screen is app.dashboard:
                driver.state.select(**self._selection)
                app.dashboard.show(self._pane)
                await driver.settle()
                return records(driver.state.vault) == self._records
        return False
