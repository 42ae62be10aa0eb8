"""A small fictional vault, and ways to look at one from outside."""

import json

from geode_tui.commands.dispatch import execute, render
from geode_tui.commands.spec import Run
from geode_tui.model.cards import Result, Story
from geode_tui.model.question import Prompt
from geode_tui.workflow.answers import outlines, questions
from geode_tui.workflow.applications import application_edits
from geode_tui.workflow.cards import card_edits
from tests.built_once import built_once

STORY = Story(
    title="Slow booking list",
    situation="The booking list was slow.",
    my_scope="I tuned the list query.",
    actions=["I added an index to the booking table."],
    results=[Result(text="The list query fell from 1.2 seconds to 0.3 seconds.", kind="measured", owner="user")],
)
HONEST = "I added an index to the booking table. The list query fell from 1.2 seconds to 0.3 seconds."
NOTE = "\n<!-- evidence: E001 -->\n"


def geode(*words, home=None, ask=None):
    """Runs a command as a new process would, and checks on the way that its reply can be given as JSON."""
    reply = execute(Run(home, ask=ask), [str(word) for word in words])
    json.loads(render(reply, as_json=True))
    return reply


@built_once
def small_vault(vault):
    """E001, A001 and A001/Q1, with an approved outline and an honest draft."""
    card_edits.add_card(vault, STORY, confirm_via="app")
    application_edits.add_application(vault, "Larkfield", "Backend")
    questions.add_question(vault, "A001", Prompt(text="Write freely."))
    outlines.set_outline(vault, "A001/Q1", evidence=["E001"], answer="An index", approve_via="app")
    vault.draft("A001/Q1").replace(HONEST + NOTE)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def records(vault):
    """The user's own files: no cache, lock or bookkeeping."""
    ignored = ("journal.jsonl", "backups.json", "session.json", "runs.json", ".lock", ".tmp", ".cache")
    return {
        name: data
        for name, data in contents(vault.home).items()
        if not name.endswith(ignored) and "/cache/" not in name and "/.undo" not in name
    }


def holding(folder, text):
    return sorted(name for name, data in contents(folder).items() if text.encode() in data)


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path
