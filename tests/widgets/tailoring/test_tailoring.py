from geode_tui.vault.vault import Vault
from scripts.sample_documents import fill
from tests.widgets.driver import running


async def test_a_gap_offers_to_record_a_story_and_fills_in_nothing():
    fill(vault := Vault(), "ko")
    async with running(vault, (80, 24)) as driver:
        await driver.follow(["!fit", *["down"] * 6])
        assert "gap        Kubernetes 운영 경험" in driver.screen_text() and "식대" not in driver.screen_text()
        await driver.follow(["enter"])
        assert "If you have really done this" in driver.screen_text()
        await driver.follow(["enter"])
        assert "Situation" in driver.screen_text() and "Kubernetes" not in str(driver.app.screen.values())


async def test_the_resume_is_arranged_and_saved(tmp_path):
    fill(vault := Vault(), "en")
    vault.profile.update(lambda profile: profile.changed(name=""))
    async with running(vault, (80, 24)) as driver:
        await driver.follow(["!resume", "shift+down", "down", "enter", "enter", "ctrl+n", "ctrl+s"])
        await driver.follow(["+Ada Moss", "ctrl+s"])
        assert "Ada-Moss-Resume-" in driver.screen_text()
        await driver.follow(["ctrl+u", f"+{tmp_path / 'resume.md'}", "ctrl+s"])
    text = (tmp_path / "resume.md").read_text(encoding="utf-8")
    assert text.startswith("# Ada Moss") and text.index("Pinecrest") < text.index("Cartwheel")
    assert "Shipment tracking" not in text and "On-call handbook" in text
