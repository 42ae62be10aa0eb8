import threading

from geode_tui.workflow.checking import verifying
from geode_tui.workflow.checking.verifying import claim_offer
from tests.verifier.fake import fake_verifier  # noqa: F401
from tests.widgets.draft.sample import HONEST, Q1, pane_of, sample_vault, underlined
from tests.widgets.driver import running


async def test_no_fact_gate_is_ticked_and_approval_waits_until_the_verifier_has_answered(fake_verifier, monkeypatch):  # noqa: F811
    vault, go_on = sample_vault(), threading.Event()
    fake_verifier.doubted = ["I queued"]
    monkeypatch.setattr(verifying.shared, "read", lambda pairs: go_on.wait(60) and fake_verifier(pairs))
    async with running(vault) as driver:
        try:
            pane_of(driver).replace_text(HONEST)
            await driver.until(lambda: "verifier reading 0/2" in driver.screen_text())
            screen = driver.screen_text()
            assert screen.index("Privacy") < screen.index("Still to check") < screen.index("Numbers")
            assert "Passed" not in screen
            await driver.pilot.press("ctrl+n")
            await driver.until(lambda: "Checking each sentence" in driver.screen_text())
        finally:
            go_on.set()
        await driver.settle()
        assert "Is it true?" in driver.screen_text() and "Nearest:" in driver.screen_text()
        await driver.press("escape")
        assert ("I queued", False) in underlined(driver) and "rules and verifier ran" in driver.screen_text()
        await driver.press("ctrl+n", "0", "ctrl+a", "enter")
        assert vault.questions.get(Q1).approval.via == "app"


async def test_without_it_the_checklist_says_so_and_the_offer_comes_once_and_takes_no_key(monkeypatch):
    monkeypatch.setattr(verifying, "claim_offer", claim_offer)
    async with running(sample_vault(HONEST)) as driver:
        await driver.type("So ")
        assert "checked by rules only" in driver.screen_text() and pane_of(driver).text == f"So {HONEST}"
        assert len([message for message in driver.messages() if "verifier" in message]) == 1
