import json

import pytest

from geode_tui.model.application import Application, TrackerRow
from geode_tui.workflow.applications import application_edits
from tests.widgets.driver import running
from tests.workflow.answers.answered import ABOUT_EMPLOYER, ANSWER, add_answered

SMALL = (80, 24)
BLOCK = "1. 지원 동기를 쓰세요. (700자 이내, 공백 제외)\n2. 포부 [/bold] 1 Page이내"


@pytest.fixture(autouse=True)
def no_clipboard_tool(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda *_, **__: None)


@pytest.fixture
def two(vault):
    application_edits.add_application(vault, "한빛랩", "백엔드")
    application_edits.add_application(vault, "누리[/bold]", "데이터")
    return vault


async def test_one_form_starts_an_application_and_shows_each_limit_for_correction(vault):
    async with running(vault, SMALL) as app:
        assert "No applications yet" in app.screen_text()
        await app.follow(["ctrl+a", "=한빛랩\n", "=백엔드\n", "=2월 30일\n", f"+{BLOCK}", "ctrl+s"])
        assert all(text in app.screen_text() for text in ("not a date", "700 characters without", "cannot be counted"))
        assert vault.applications.all() == []
        await app.follow(["shift+tab", "ctrl+u", "=내일 17시", "ctrl+l", "ctrl+u", "=650", "ctrl+s"])
        assert "D-1 17:00" in app.screen_text()
    assert [question.max for question in vault.questions.of("A001")] == [650, None]


async def test_edit_status_remove_and_undo(two):
    async with running(two, SMALL) as app:
        await app.follow(["down", "ctrl+e", "=소프트", "ctrl+s", "f6", "enter", "delete"])
        assert [found.company for found in two.applications.all()] == ["한빛랩"]
        await app.press("ctrl+z")
        assert (app.state.application_id, "누리[/bold]소프트" in app.screen_text()) == ("A002", True)
    assert two.applications.get("A002").status == "applied"


async def test_filtering_leaves_the_editing_keys_to_the_field(two):
    async with running(two, SMALL) as app:
        await app.follow(["ctrl+f", "=데이터", "delete", "ctrl+d", "enter"])
        assert ("한빛랩" in app.screen_text(), app.state.application_id) == (False, "A002")
        await app.follow(["escape", "f7"])
        assert app.screen_text().index("누리") < app.screen_text().index("한빛랩")
    assert len(two.applications.all()) == 2


async def test_an_opened_application_takes_a_posting_a_fact_and_questions(two):
    async with running(two, SMALL) as app:
        await app.follow([f"+{BLOCK}", "ctrl+s", "enter", "delete"])
        assert two.questions.ids("A001") == ["A001/Q2"]
        await app.follow(["ctrl+z", "down", "down", "down", "enter", "+SQL 우대", "ctrl+s"])
        await app.follow([*["down"] * 4, "enter", "=정산 API를 만든다", "ctrl+t", "home", "enter"])
        assert (app.state.question_id, app.app.dashboard.current.id) == ("A001/Q1", "draft")
    assert two.posting("A001").read() == "SQL 우대"
    assert [(fact.text, fact.confirmed) for fact in two.cards.facts("A001")] == [("정산 API를 만든다", True)]


async def test_a_detached_application_is_relinked_to_its_renamed_row(two):
    rows = json.loads(two.applications.tracker.path.read_text())
    rows[0]["company"] = "한빛연구소"
    two.applications.tracker.path.write_text(json.dumps(rows))
    async with running(two, SMALL) as app:
        assert "relink" in app.screen_text()
        await app.follow(["end", "enter", "=연구소", "enter"])
    assert two.applications.find("한빛연구소").id == "A001"


async def test_long_names_give_way_and_the_last_row_can_be_reached(vault):
    rows = (
        TrackerRow(company=f"{number}번째 아주 긴 이름의 주식회사", position="플랫폼 엔지니어링 신입")
        for number in range(60)
    )
    vault.applications.add(*(Application(row=row) for row in rows))
    async with running(vault, SMALL) as app:
        await app.press("end")
        last = next(line for line in app.screen_text().split("\n") if ">59" in line)
        assert all(text in last for text in ("draft", "0/0", "add questions"))


async def test_a_search_hit_opens(vault):
    async with running(add_answered(vault), SMALL) as app:
        await app.follow(["f12", "=unique key", "down", "enter"])
        assert (app.state.question_id, app.app.dashboard.current.id) == ("A001/Q1", "draft")


@pytest.mark.parametrize("ticks", ["123456", ["ctrl+a"]], ids=["one_by_one", "at_once"])
async def test_reuse_takes_at_most_twelve_keystrokes_to_an_approved_copy(vault, ticks):
    async with running(add_answered(vault), SMALL) as app:
        app.state.select(application="A002")
        await app.press("ctrl+n", "enter", "enter", "ctrl+n", *ticks, "enter", "enter")
        assert app.app.clipboard == ANSWER.partition(" <!--")[0]
        assert app.keystrokes <= 12
    assert vault.questions.get("A002/Q1").approval.via == "app"


async def test_the_offer_shows_what_belongs_to_the_old_employer_and_can_be_declined(vault):
    async with running(add_answered(vault, ANSWER + ABOUT_EMPLOYER), SMALL) as app:
        await app.follow(["down", "ctrl+n"])
        assert "It names the old employer: Larkfield" in app.screen_text()
        await app.follow(["down", "enter"])
        assert type(app.app.screen).__name__ == "OutlineDialog"
    assert vault.draft("A002/Q1").read() == ""
