"""The manual says what the program does."""

import re
from pathlib import Path

from geode_tui.model.settings import Settings
from scripts.reference import pages

ROOT = Path(__file__).parents[1]


def test_the_tables_of_commands_and_keys_are_current():
    assert [path.name for path, text in pages().items() if path.read_text(encoding="utf-8") != text] == []


def test_every_setting_is_documented():
    page = (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")
    values = Settings().model_dump()
    names = [*values, *values["assistant"], *values["memory"]]
    assert [name for name in names if not re.search(rf"(?m)^\[?{name}\b", page)] == []


def test_links_between_pages_lead_somewhere():
    links = [
        (page, target)
        for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [(page.name, target) for page, target in links if not (page.parent / target).exists()] == []
