"""Random keys, pastes, resizes and outside edits, then a closed terminal: no crash, and the last words are on disk.

`GEODE_MONKEY=200` runs that many seeds, each for longer. A failure prints its steps.
"""

import os
import random
import socket
from contextlib import suppress

import pytest
from textual import events
from textual.widgets import Input, TextArea

from geode_tui.errors import GeodeError
from geode_tui.strings import set_language
from geode_tui.vault import files
from geode_tui.vault.vault import Vault
from geode_tui.widgets.base.actions import ACTIONS
from geode_tui.widgets.draft.editor import DraftEditor
from geode_tui.widgets.terminal.common import TerminalClosed
from geode_tui.workflow.upkeep import purging, removal
from tests.demo import demo_vault
from tests.widgets.driver import running

LONG_RUN = int(os.environ.get("GEODE_MONKEY", "0"))
SEEDS, STEPS = (range(LONG_RUN), 80) if LONG_RUN else (range(2), 25)
# These end the app, or leave it for another program.
LEFT_OUT = {"quit", "draft.outside_editor"}
ACTION_IDS = sorted(ACTIONS.keys() - LEFT_OUT)
KEYS = [
    *sorted({key for name in ACTION_IDS for key in ACTIONS[name].keys.split(",") if key}),
    *["enter", "escape", "tab", "down"] * 6,
    *[
        "up",
        "left",
        "right",
        "home",
        "end",
        "pageup",
        "pagedown",
        "backspace",
        "delete",
        "shift+tab",
        "shift+up",
        "shift+end",
        "shift+enter",
    ],
    *["ctrl+z", "ctrl+z", "ctrl+y", "ctrl+k", "ctrl+u", "ctrl+w", "ctrl+x", "ctrl+v", "ctrl+end"],
]
WORDS = [
    "조회",
    "API를 30% 줄였습니다. ",
    "led 7 teams",
    " ",
    "1",
    "2",
    "/",
    "[/bold]",
    "<!-- E001 -->",
    "12/31 17:00",
    "😀",
]
PASTES = [
    "\n\n".join(["긴 문단을 붙여 넣습니다. " * 40] * 5),
    "1. 지원 동기를 쓰세요. (500자)\r\n2. Tell us about a failure. (200 words)",
    "\x1b[2J\u1100\u1161\u200b\t\u2028x",
    "",
]
SIZES = [(120, 40), (80, 24), (200, 60), (40, 10)]


def edit_outside(vault, chance):
    """What an editor, a sync service or a second Geode may do."""
    path = chance.choice(
        [it for it in files.walk(vault.store.root) if it.suffix in (".md", ".toml") and it.stem != "format"]
    )
    edits = {
        "append": lambda: path.write_bytes(path.read_bytes() + "\n# 밖에서 고침\n".encode()),
        "break": lambda: path.write_bytes(path.read_bytes()[:40] + b"\n= ["),
        "delete": path.unlink,
        "conflict": lambda: path.with_stem(f"{path.stem} 2").write_bytes(path.read_bytes()),
        "trash": lambda: removal.remove(vault, chance.choice(["E001", "E003", "A002", "A001/Q2"])),
        "empty trash": lambda: removal.empty_trash(vault),
        "purge": lambda: purging.purge(vault, "조회"),
    }
    name = chance.choice(list(edits))
    with suppress(GeodeError, OSError):
        edits[name]()
    return name, path.relative_to(vault.store.root).as_posix()


async def take_step(driver, chance):
    app = driver.app
    [kind] = chance.choices(["keys", "type", "paste", "action", "resize", "click", "outside"], [10, 4, 2, 5, 1, 1, 1])
    if kind == "keys":
        for key in (what := chance.choices(KEYS, k=chance.choice([1, 1, 4]))):
            app.post_message(events.Key(key, None))
    elif kind == "type":
        for character in (what := chance.choice(WORDS)):
            app.post_message(events.Key({" ": "space", "/": "slash"}.get(character, character), character))
    elif kind == "paste":
        app.post_message(events.Paste(what := chance.choice(PASTES)))
    elif kind == "action":
        what = chance.choice(ACTION_IDS)
        await driver.settle()
        for _ in range(6):
            if len(app.screen_stack) > 1:
                await driver.press("escape")
        if len(app.screen_stack) == 1:
            driver.state.runner.perform(what)
    elif kind == "resize":
        await driver.pilot.resize_terminal(*(what := chance.choice(SIZES)))
    elif kind == "click":
        # As the terminal sends it: Pilot's own click fails on a dialog that has not been laid out yet.
        what = chance.randrange(40), chance.randrange(10)
        for event in (events.MouseDown, events.MouseUp):
            app.post_message(event(None, *what, 0, 0, 1, False, False, False))
    else:
        what = edit_outside(Vault(), chance)
        await driver.state.reload()
    return kind, repr(what)[:60]


def keeps_typing(app):
    """Search boxes and the form for purging keep nothing."""
    if not isinstance(field := app.focused, Input | TextArea):
        return False
    return isinstance(field, DraftEditor) or any(getattr(it, "recovery", None) for it in field.ancestors)


@pytest.fixture
def frames_skipped():
    """Not here, where any frame may be the one that crashes."""


@pytest.mark.parametrize("seed", SEEDS)
async def test_monkey(seed, tmp_path, monkeypatch):
    def offline(*_, **__):
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", offline)
    monkeypatch.setattr("shutil.which", lambda *_, **__: None)  # Neither a real editor nor the real clipboard.
    monkeypatch.chdir(tmp_path)
    chance, last_words = random.Random(seed), f"lastwords{seed}"
    set_language(chance.choice(["ko", "en"]))
    vault = demo_vault()
    async with running(vault, chance.choice(SIZES[:2])) as driver:
        app, steps = driver.app, 0
        while steps < STEPS or not keeps_typing(app):
            print(*await take_step(driver, chance), type(app.screen).__name__)
            steps += 1
            if steps >= STEPS or chance.random() < 0.6:
                await driver.settle()
            if app._exit:  # By the palette's Quit, or for another language.
                return
        app.post_message(events.Paste(f" {last_words} "))
        app.post_message(TerminalClosed())
        await driver.until(lambda: app._exit)
    assert any(last_words.encode() in path.read_bytes() for path in files.walk(vault.home))
