"""The screen and the shell follow one rule."""

import json

import pytest

from geode_tui.commands.dispatch import execute
from geode_tui.commands.spec import Run
from geode_tui.model.application import Contact
from geode_tui.model.question import Prompt
from geode_tui.widgets.documents.resume_flows import import_document
from geode_tui.widgets.documents.sheet_flows import import_sheet
from geode_tui.workflow.applications.application_edits import add_application
from tests.widgets.driver import running

doors = pytest.mark.parametrize("door", ["screen", "shell"])


@pytest.fixture
def through(vault, door):
    """Does one thing by keys or by commands, agreeing to what is asked, and gives what was shown or asked."""
    add_application(vault, "한빛랩", "백엔드")

    async def do(steps, *commands):
        shown = []
        if door == "shell":
            for words in commands:
                execute(Run(vault.home, ask=lambda question: not shown.append(question)), words)
            return " ".join(shown)
        async with running(vault, (80, 24)) as app:
            for step in ["f3", *steps]:
                await app.follow([step])
                shown.append(app.screen_text())
        return " ".join(shown)

    return do


@doors
async def test_a_portals_rule_leaves_a_limit_its_unit(vault, through):
    vault.questions.add("A001", Prompt(text="Why us?", max=300, count="words"))
    await through(["!question.counting", "down", "enter"], ["question", "rule", "A001/Q1", "--portal", "html-form"])
    question = vault.questions.get("A001/Q1")
    assert (question.max, question.count, question.newline) == (300, "words", 2)


def rename_outside(vault):
    path = vault.applications.tracker.path
    path.write_text(json.dumps([{"company": "누리소프트", "position": "서버"}]))
    (renamed,) = vault.applications.all()
    vault.draft(vault.questions.add(renamed.id, Prompt(text="포부")).id).replace("쓰던 글")


@doors
async def test_relinking_asks_and_keeps_the_other_applications_drafts(vault, through):
    rename_outside(vault)
    shown = await through(
        ["!application.relink", "down", "enter", "enter"], ["apply", "relink", "A001", "--to", "A002"]
    )
    assert "has questions of its own" in shown
    assert ([it.id for it in vault.applications.all()], vault.draft("A001/Q1").read()) == (["A001"], "쓰던 글")


def test_relinking_with_nobody_to_ask_loses_no_draft(vault):
    add_application(vault, "한빛랩", "백엔드")
    rename_outside(vault)
    assert execute(Run(vault.home), ["apply", "relink", "A001", "--to", "A002"]).exit_code == 0
    assert vault.draft("A001/Q1").read() == "쓰던 글"


@doors
async def test_importing_a_sheet_asks_before_dropping_a_password(vault, through, tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("회사,직무,근무지,비밀번호\n가람페이,서버,판교,hunter\n", encoding="utf-8")

    def start(app):
        app.state.runner.start(lambda: import_sheet(app.state, str(path)))

    await through([start, "ctrl+s", "enter"], ["apply", "import", str(path)])
    found = vault.applications.find("가람페이")
    assert (found.location, found.extra) == ("판교", {"비밀번호": "[removed]"})


@doors
async def test_a_resumes_secret_is_settled_before_the_assistant_reads_it(through, tmp_path, monkeypatch):
    path, sent = tmp_path / "resume.md", []
    path.write_text("## Projects\n### Billing\n- Built the export job with password: hunter2!x\n", encoding="utf-8")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "dummy")
    monkeypatch.setattr("geode_tui.assistant.import_cards.improve", lambda _, cards: sent.append(cards) or cards)

    def start(app):
        app.state.runner.start(lambda: import_document(app.state, str(path)))

    async def agree(app):
        await app.until(lambda: "Yes" in app.screen_text())
        await app.press("home", "enter")

    await through([start, agree, agree], ["import", str(path), "--assistant"])
    assert "[removed]" in str(sent) and "hunter2" not in str(sent[0].stories)


@doors
async def test_a_paste_keeps_its_numbering_and_offers_blind_hiring(vault, through, tmp_path):
    pasted = "※ 학교명, 가족관계 기재 금지\n2-1. 상황을 쓰시오. (500자)\n2-2. 역할을 쓰시오. (300자)"
    (tmp_path / "q.txt").write_text(pasted, encoding="utf-8")
    shown = await through(
        [f"+{pasted}", "ctrl+s", "enter", "enter"], ["question", "paste", "A001", str(tmp_path / "q.txt")]
    )
    assert [it.number for it in vault.questions.of("A001")] == ["2-1", "2-2"]
    assert vault.applications.get("A001").blind
    assert "blind hiring" in shown


@doors
async def test_people_pay_and_notes_stay_out_of_the_tracker(vault, through):
    await through(
        [
            *("!contact.add", "=김가람\n팀장\ng@example.com", "ctrl+s"),
            *("!application.terms", "=판교\n4000\n4500", "ctrl+s"),
            *("!stage.add", "=1차 면접\n\n인덱스 질문", "ctrl+s"),
        ],
        ["apply", "contact", "A001", "김가람", "--role", "팀장", "--reach", "g@example.com"],
        ["apply", "edit", "A001", "--location", "판교", "--pay-posted", "4000", "--pay-offered", "4500"],
        ["apply", "stage", "A001", "1차 면접", "--notes", "인덱스 질문"],
    )
    execute(Run(vault.home), ["apply", "stage", "A001", "1차 면접", "--at", "2099-01-08 14:00"])
    assert vault.applications.get("A001").contacts == [Contact(name="김가람", role="팀장", reach="g@example.com")]
    shown = execute(Run(vault.home), ["apply", "show", "A001"]).text
    shared = vault.applications.tracker.path.read_text("utf-8") + str(execute(Run(vault.home), ["apply", "list"]).data)
    for private in ("김가람", "판교", "4000", "4500", "인덱스 질문"):
        assert (private in shown, private in shared) == (True, False)
