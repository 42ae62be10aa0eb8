import pytest


@pytest.fixture(autouse=True)
def no_real_clipboard(monkeypatch):
    monkeypatch.setattr("geode_tui.widgets.draft.copying.copy_with_tool", lambda text: None)
