"""From no vault to the clipboard, by keys alone. The applicants and employers are fictional."""

from dataclasses import dataclass

import pytest

from geode_tui.strings import set_language, t
from geode_tui.vault.vault import Vault
from tests.widgets.driver import SIZES, running


@dataclass(frozen=True)
class Applicant:
    story: tuple[str, str, str, str]
    """Its title, situation, action and result."""
    application: tuple[str, str, str, str]
    """Its company, position, deadline and question."""
    answer: str
    true_figure: str
    invented_figure: str


APPLICANTS = {
    "en": Applicant(
        (
            "Faster nightly report",
            "The nightly report at my internship was slow",
            "I profiled the queries and added two indexes",
            "The report went from 40 minutes to 12 minutes",
        ),
        ("Northwind", "Data Analyst", "today 11:59pm", "Cover letter (300 words)"),
        "Dear Hiring Manager,\n\n"
        "The nightly report at my internship was slow. I profiled the queries and added two indexes. "
        "The report went from 40 minutes to 12 minutes.\n\n"
        "I would like to start by learning how your reports are used.\n\n"
        "Sincerely,\nSam Rivera",
        "12 minutes",
        "5 minutes",
    ),
    "ko": Applicant(
        (
            "예약 서비스 조회 지연",
            "동아리 예약 서비스의 목록 조회가 느렸다",
            "실행 계획을 읽고 복합 인덱스를 추가했다",
            "조회 시간이 1.2초에서 0.3초로 줄었다",
        ),
        ("한빛페이", "백엔드", "오늘 23:59", "문제를 해결한 경험을 쓰세요. (500자 이내)"),
        "[느린 조회의 원인]\n\n"
        "동아리 예약 서비스의 목록 조회가 느렸습니다. 실행 계획을 읽고 복합 인덱스를 추가했습니다. "
        "조회 시간이 1.2초에서 0.3초로 줄었습니다.",
        "0.3초",
        "0.1초",
    ),
}


@pytest.mark.parametrize(("language", "size"), [("en", "120x40"), ("ko", "80x24")])
async def test_a_newcomer_gets_an_honest_answer_to_the_clipboard(language, size):
    set_language(language)
    applicant, vault = APPLICANTS[language], Vault()
    assert not vault.exists
    async with running(vault, SIZES[size]) as driver:
        title, situation, action, result = (f"={text}" for text in applicant.story)
        await driver.follow(
            ["escape", "ctrl+n", title, "tab", situation, "tab", "tab", action, "tab", result, "ctrl+t"]
        )
        assert vault.cards.get("E001").confirmed

        company, position, deadline, question = (f"={text}" for text in applicant.application)
        await driver.follow(["ctrl+n", company, "tab", position, "tab", deadline, "tab", question, "ctrl+s"])
        await driver.press("ctrl+n", "enter")
        assert vault.questions.get("A001/Q1").outline.evidence == ["E001"]

        await driver.paste(applicant.answer.replace(applicant.true_figure, applicant.invented_figure))
        assert t("draft.next.match") in driver.screen_text()
        await driver.press("ctrl+n", "enter")
        assert t("clearing.hint.offer") in driver.screen_text() and applicant.true_figure in driver.screen_text()

        await driver.press("1")
        if t("clearing.hint.no_fact") in driver.screen_text():  # The letter's plan draws an ask.
            await driver.press("0")
        await driver.press("ctrl+a", "enter", "enter")
        assert driver.app.clipboard == applicant.answer
        assert driver.keystrokes <= 22
    assert vault.questions.get("A001/Q1").approval.exported_at
