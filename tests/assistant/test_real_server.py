"""Every task against a real local model: GEODE_TEST_SERVER=http://127.0.0.1:8080 pytest -rP THIS_FILE.

It checks the protocol. A small model may give a reply that cannot be used, and the output says which did.
"""

import os

import pytest

from geode_tui.assistant import outlining
from geode_tui.assistant.channel import AssistantError, is_local
from geode_tui.assistant.chat import Conversation
from geode_tui.assistant.compaction import Summary
from geode_tui.assistant.drafting import compose
from geode_tui.assistant.import_cards import improve
from geode_tui.assistant.interview_questions import sharper_questions
from geode_tui.assistant.review import review
from geode_tui.assistant.story_interview import refine
from geode_tui.assistant.structured import ask_structured
from geode_tui.exchange import resume_import
from geode_tui.exchange.readers import read_document
from geode_tui.model.base import now
from geode_tui.model.submission import Submission, SubmittedAnswer
from geode_tui.strings import t
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.story_interview.interview import StoryInterview
from tests.assistant.sample import HONEST, Q

URL = os.environ.get("GEODE_TEST_SERVER", "")
pytestmark = pytest.mark.skipif(not URL, reason="needs a local server in GEODE_TEST_SERVER")


def chat(message):
    return lambda channel: Conversation(channel.vault).say(channel, message, None, print)


def drafting(job):
    return lambda channel: compose(channel, Answer.load(channel.vault, Q, HONEST), job).text


def outline(channel):
    proposal, problem = outlining.propose(channel, Q)
    if problem:
        raise AssistantError(problem)
    return proposal.outline


def interview(channel):
    talk = StoryInterview(channel.vault)
    talk.hear("I fixed the till at the cafe.")
    refine(channel, talk)
    return talk.story.passages()


def import_cards(channel):
    (resume := channel.vault.home / "resume.md").write_text("# Projects\n\n## Till\n- Fixed the till in Python.\n")
    return improve(channel, resume_import.propose(channel.vault, read_document(str(resume)))).stories


def interview_sheet(channel):
    answer = SubmittedAnswer(id=Q, question="Describe a problem.", text=HONEST, frozen_at=now())
    return sharper_questions(
        channel, Submission(id="A001", company="F", position="B", frozen_at=now(), answers=[answer])
    )


TASKS = {
    "chat": chat("Say hello."),
    "chat in Korean": chat("안녕하세요"),
    **{job: drafting(job) for job in ("write", "rewrite", "shorten")},
    "review": lambda channel: review(channel, Answer.load(channel.vault, Q, HONEST)),
    "outline": outline,
    "interview": interview,
    "import": import_cards,
    "interview sheet": interview_sheet,
    "compaction": lambda channel: ask_structured(channel, "compact", {"conversation": ["Finish Q1"]}, Summary),
}


@pytest.mark.parametrize("task", TASKS)
def test_the_server_takes_the_request_and_its_reply_is_read(vault, channel, monkeypatch, task):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", URL)
    monkeypatch.setenv("ANTHROPIC_API_KEY", "local")
    assert is_local()
    model = os.environ.get("GEODE_TEST_SERVER_MODEL", "local")
    vault.settings.update(lambda old: old.changed(assistant={"model": model, "context_window": 4096}))
    try:
        print("usable:", TASKS[task](channel))
    except AssistantError as error:
        print("not usable:", error)
        if str(error) not in (t("assistant.failed.unusable"), t("assistant.failed.truncated")):
            raise
