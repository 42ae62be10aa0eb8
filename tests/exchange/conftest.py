import json

import pytest

from geode_tui.commands.dispatch import execute, render
from geode_tui.commands.spec import Run
from geode_tui.exchange.readers import read_document
from geode_tui.exchange.resume_reading import read_resume
from geode_tui.model.cards import Result, Story
from geode_tui.model.question import Prompt
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers import outlines, questions
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.applications import application_edits
from geode_tui.workflow.cards import card_edits
from geode_tui.workflow.checking import approval
from tests.exchange.files import write

STORY = Story(
    title="동아리 예약 서비스 조회 지연",
    period="2025.03~2025.06",
    situation="동아리 예약 서비스의 목록 조회가 느렸다",
    team_scope="팀원 4명이 예약 서비스를 만들었다",
    my_scope="목록 조회 쿼리 개선",
    actions=["MySQL 실행 계획을 읽고 복합 인덱스를 추가했다"],
    technologies=["MySQL"],
    results=[Result(text="목록 조회가 1.2초에서 0.3초로 줄었다", kind="measured", owner="user")],
)
TEXT = "MySQL 실행 계획을 읽고 복합 인덱스를 추가했습니다. 목록 조회가 1.2초에서 0.3초로 줄었습니다."


@pytest.fixture
def vault():
    return Vault()


@pytest.fixture
def geode(vault):
    """Runs a command, and checks on the way that its reply can be given as JSON."""

    def run(*words):
        reply = execute(Run(vault.home), [str(word) for word in words])
        json.loads(render(reply, as_json=True))
        return reply

    return run


@pytest.fixture
def read(tmp_path):
    """Parses a resume from a file of that content."""
    return lambda content, name="a.md": read_resume(read_document(str(write(tmp_path, name, content))).blocks)


@pytest.fixture
def answer(vault):
    """Adds an answer to A001, which rests on E001."""
    card_edits.add_card(vault, STORY, confirm_via="app")
    application_edits.add_application(vault, "한빛페이", "백엔드")

    def add(text=TEXT, *, approved=True, note="E001", question="자유롭게 작성하세요."):
        question_id = questions.add_question(vault, "A001", Prompt(text=question)).id
        outlines.set_outline(vault, question_id, evidence=["E001"], answer="인덱스", approve_via="app")
        vault.draft(question_id).replace(f"{text} <!-- evidence: {note} -->")
        if approved:
            approval.approve(vault, [Answer.load(vault, question_id)], "app")
        return question_id

    return add
