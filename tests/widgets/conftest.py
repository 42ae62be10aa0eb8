import pytest

pytest.register_assert_rewrite("tests.widgets.scenes")


@pytest.fixture(autouse=True)
def no_verifier_offer(monkeypatch):
    """It comes after a pause, so it would race with the message that a test looks for."""
    monkeypatch.setattr("geode_tui.workflow.checking.verifying.claim_offer", lambda vault: False)


@pytest.fixture(autouse=True)
def no_real_clipboard(monkeypatch):
    monkeypatch.setattr("geode_tui.widgets.draft.copying.copy_with_tool", lambda text: None)
