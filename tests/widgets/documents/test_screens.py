import sys

from geode_tui.exchange.file_search import likely_files, typed_path
from geode_tui.workflow.applications import application_edits
from tests.assistant.server import Fail, Say, server  # noqa: F401
from tests.exchange.conftest import TEXT
from tests.exchange.files import SAMPLES, write
from tests.exchange.test_export import text_of
from tests.widgets.driver import running

FIVE = "## Projects\n" + "".join(f"### Card {letter}\n- Built [b]{letter}[/b]\n" for letter in "ABCDE")


async def test_one_key_decides_each_card(vault, tmp_path):
    vault.create()
    async with running(vault) as driver:
        await driver.follow(["!import.resume", f"+'{write(tmp_path, 'my resume.md', FIVE)}'", "enter"])
        assert driver.screen_text().count("Built [b]A[/b]") == 2
        await driver.follow(["ctrl+t", "delete", "ctrl+e", "=!", "ctrl+t", "ctrl+s"])
    stored = [(story.title.replace("!", ""), "!" in story.title, story.confirmed) for story in vault.cards.stories()]
    assert sorted(stored) == [
        ("Card A", False, True),
        ("Card C", True, True),
        ("Card D", False, False),
        ("Card E", False, False),
    ]


async def test_cards_are_merged_retitled_and_confirmed_together_but_never_unseen(vault, tmp_path):
    vault.create()
    long = "### Long\n" + "".join(f"- Step {number}\n" for number in range(30))
    async with running(vault, (80, 24)) as driver:
        await driver.follow([f"/import {write(tmp_path, 'a.md', FIVE + long)}", "down", "ctrl+u", "enter"])
        await driver.follow(["ctrl+o", "= 둘 다", "ctrl+s", "up", "ctrl+t", "ctrl+a", "ctrl+s"])
    stored = [(story.title, len(story.actions), story.confirmed) for story in vault.cards.stories()]
    assert (stored[0], stored[-1]) == (("Card A 둘 다", 2, True), ("Long", 30, False))
    assert [confirmed for _, _, confirmed in stored[1:]] == [False] * 4


async def test_a_review_left_halfway_goes_on_from_there(vault, tmp_path):
    vault.create()
    command = f"/import {write(tmp_path, 'a.md', FIVE)}"
    async with running(vault) as driver:
        await driver.follow([command, "enter", "ctrl+n", "escape", command])
        assert "Card 1 of 3" in driver.screen_text()
    assert [story.confirmed for story in vault.cards.stories()] == [False, False]


async def test_the_review_goes_on_when_the_assistant_fails_and_offers_samples(vault, server):  # noqa: F811
    vault.create()
    vault.session.remember(assistant_host=server.url.removeprefix("http://"))
    server.script(Fail(401))
    async with running(vault) as driver:
        await driver.follow([f"/import {SAMPLES / 'essay.txt'}", lambda it: until(it, "assistant sort"), "up", "enter"])
        await until(driver, "Card 1 of 2")
        await driver.follow(["enter", "enter", "enter"])
    assert (len(server.requests), len(vault.cards.stories()), len(vault.profile.load().writing_samples)) == (1, 1, 1)


async def until(driver, text):
    await driver.until(lambda: text in driver.screen_text())


async def test_the_preview_waits_for_the_columns_and_the_date_order(vault, tmp_path):
    vault.create()
    path = write(tmp_path, "a.csv", "Who,Role,Applied\n[b]Contoso,SRE,03/07/2026\n")
    async with running(vault, (80, 24)) as driver:
        await driver.follow([f"/apply import {path}", "ctrl+s"])
        assert "No column is named as the company" in driver.screen_text()
        await driver.follow(["right", "ctrl+s"])
        assert "could be either of two days" in driver.screen_text()
        await driver.follow(["tab"] * 9 + ["right", "right"])
        assert all(part in driver.screen_text() for part in ("[b]Contoso", "2026-07-03", "1 to add"))
        assert vault.applications.all() == []
        await driver.follow(["ctrl+s", "!export.sheet", "ctrl+s"])
    assert [(it.company, it.row.applied_at) for it in vault.applications.all()] == [("[b]Contoso", "2026-07-03")]
    assert (tmp_path / "user" / "Applications.xlsx").exists()


async def test_the_preview_asks_what_an_ambiguous_status_means(vault, tmp_path):
    vault.create()
    path = write(tmp_path, "a.csv", "회사,직무,상태\n가,x,합격\n")
    async with running(vault) as driver:
        await driver.follow([f"/apply import {path}", "shift+tab", "shift+tab", "left", "left", "ctrl+s"])
    assert [it.status for it in vault.applications.all()] == ["offer"]


async def test_an_application_is_exported_without_its_unapproved_answer_only_on_a_yes(vault, answer, tmp_path):
    answer()
    answer("쓰는 중", approved=False)
    async with running(vault) as driver:
        await driver.follow(["f3", "!export.application"])
        assert "Question 2" in driver.screen_text()
        await driver.follow(["up", "enter", "ctrl+s"])
    exported = text_of(tmp_path / "user" / "한빛페이-백엔드.pdf")
    assert TEXT in exported
    assert "쓰는 중" not in exported


async def test_the_sheet_is_read_sharpened_and_saved(vault, answer, tmp_path, server):  # noqa: F811
    answer()
    application_edits.set_status(vault, "A001", "applied")
    vault.session.remember(assistant_host=server.url.removeprefix("http://"))
    server.script(Say({"questions": [{"id": "A001/Q1", "question": "쓰기 성능은요?"}]}))
    async with running(vault) as driver:
        await driver.follow(["f3", "!submitted"])
        assert "Submitted to 한빛페이" in driver.screen_text()
        await driver.follow(["escape", "!interview.sheet"])
        assert "What you wrote, and what you may be asked" in driver.screen_text()
        await driver.follow(["ctrl+a", "ctrl+s", "ctrl+s"])
    assert "쓰기 성능은요?" in text_of(tmp_path / "user" / "한빛페이-Interview-sheet.pdf")


def test_a_file_is_found_by_a_part_of_its_name_or_as_a_terminal_drops_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    downloads = tmp_path / "user" / "Downloads"
    downloads.mkdir(parents=True)
    path = write(downloads, "내 이력서 (1).pdf", "x")
    write(downloads, "이력서.png", "x")
    escaped = f'"{path}"' if sys.platform == "win32" else str(path).replace(" ", "\\ ")
    for typed in ("", "이력", "~/Downloads/", f"'{path}' ", escaped, path.as_uri()):
        assert likely_files(typed_path(typed), [".pdf"]) == [path]


async def test_down_reads_a_tall_card_to_its_end_before_the_next(vault, tmp_path):
    vault.create()
    tall = "## Projects\n### Tall\n" + "".join(f"- Step {number}\n" for number in range(14)) + "### Short\n- Built it\n"
    async with running(vault, (80, 24)) as driver:
        await driver.command(f"import {write(tmp_path, 'a.md', tall)}")
        seen = driver.screen_text()
        while "Card 2 of 2" not in driver.screen_text():
            await driver.press("down")
            seen += driver.screen_text()
        await driver.press("ctrl+a", "ctrl+s")
    assert "Step 13" in seen and [story.confirmed for story in vault.cards.stories()] == [True, True]
