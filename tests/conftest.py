"""Keeps every test away from the real vault, the real models, a real key and the network."""

import gc
import os
import sys
import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import time_machine

from tests.fake_kiwi import kiwi_file  # noqa: F401
from tests.windows.unfit import UNFIT

# These change what Textual draws, and it reads them on import.
for name in ("NO_COLOR", "TEXTUAL_THEME"):
    os.environ.pop(name, None)

# Or each child process would compile Geode again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

_OUTSIDE = ("ANTHROPIC_", "LC_ALL", "LC_MESSAGES", "ONEDRIVE", "WSL_")

# At the default of 700, collecting takes a quarter of each screen test.
gc.set_threshold(200_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if sys.platform == "win32" and (reason := UNFIT.get(item.originalname)):
            item.add_marker(pytest.mark.skip(reason=reason))


@pytest.fixture(autouse=True, scope="session")
def stylesheets_parsed_once():
    """Each of some 300 apps would parse the same sheets again."""
    from textual.css.stylesheet import Stylesheet

    parse, parsed = Stylesheet._parse_rules, {}

    def parse_once(sheet, css, **options):
        key = css, *options.values(), *sheet._variables.values()
        if key not in parsed:
            parsed[key] = parse(sheet, css, **options)
        return parsed[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Stylesheet, "_parse_rules", parse_once)
        yield


class _MatchedRules(dict):
    """Textual's cache of a widget's rules, keyed on what its ancestors are like, so that it serves every app."""

    def get(self, key):
        parent, *own = key
        path = parent.ancestors_with_self if parent else []
        self._key = *own, self.sources, *((type(it), it.id, it.classes, it._pseudo_classes_cache_key) for it in path)
        return super().get(self._key)

    def __setitem__(self, _key, rules):
        super().__setitem__(self._key, rules)


@pytest.fixture(autouse=True, scope="session")
def selectors_matched_once():
    from textual.css.stylesheet import Stylesheet

    apply, matched = Stylesheet.apply, _MatchedRules()

    def apply_known(sheet, node, *, animate=False, cache=None):
        matched.sources = hash(tuple(sheet.source))
        apply(sheet, node, cache=matched)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Stylesheet, "apply", apply_known)
        patch.setattr("textual.css.model.RuleSet.__hash__", object.__hash__)  # The same, but not in Python.
        yield


@pytest.fixture(autouse=True)
def frames_skipped(monkeypatch):
    """Painting takes a quarter of a screen test, and nobody sees it: a test that looks draws the screen itself."""
    from textual._compositor import Compositor

    paint = Compositor.render_update
    monkeypatch.setattr(
        Compositor, "render_update", lambda it, full=False, **more: paint(it, full, **more) if full else None
    )


@pytest.fixture(autouse=True)
def messages_stay(monkeypatch):
    """On a busy machine one could expire before its test has looked."""
    monkeypatch.setattr("textual.notifications.Notification.time_left", 3600)


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    from geode_tui.strings import set_language

    for name in [name for name in os.environ if name.startswith(_OUTSIDE)]:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("ANTHROPIC_BASE_URL", "http://127.0.0.1:9")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "user"))
    monkeypatch.setenv("GEODE_HOME", str(tmp_path / "geode"))
    if not os.environ.get("GEODE_TEST_MODEL"):
        monkeypatch.setenv("GEODE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)  # Only a power cut could tell.
    set_language("en")


@pytest.fixture
def monday():
    """2026-12-21, 14:00 in Seoul, which is also the local zone."""
    with time_machine.travel(datetime(2026, 12, 21, 14, 0, tzinfo=ZoneInfo("Asia/Seoul"))) as clock:
        yield clock
    if hasattr(time, "tzset"):  # Windows keeps its own zone.
        time.tzset()
