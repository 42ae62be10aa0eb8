"""A fictional applicant's vault, with a marked secret in each place that must stay on the machine."""

from geode_tui.model.cards import Fact, Story
from geode_tui.model.question import Prompt
from geode_tui.workflow.answers.outlines import set_outline
from geode_tui.workflow.answers.questions import add_question
from geode_tui.workflow.applications.application_edits import add_application, set_posting
from geode_tui.workflow.cards.card_edits import add_card, edit_profile
from tests.built_once import built_once

Q = "A001/Q1"
POSTING = """Fernway builds frost monitoring for small farms.

Requirements
- Strong problem-solving skills
- Experience with Python or Redis
- Communicates well with growers

Benefits
- Free lunch for every customer visit
"""
HONEST = (
    "Frost alerts for a community greenhouse arrived late. I queued readings on the device and resent them on "
    "reconnect. The alert delay fell from 50 minutes to 4 minutes. <!-- evidence: E001 -->"
)
LIE = HONEST.replace("to 4 minutes", "to 2 minutes")
SECRETS = (
    "Bluejay", "Mira Okafor", "mira@example.com", "Larkfield College", "010-2345-6789", "hunter2!x", "wiki.corp",
    "X-Amz-Signature", "HUNCH", "IMPORTED", "UNCONFIRMED", "BLOCKED", "GOSSIP",
)  # fmt: skip

STORIES = [
    Story(
        title="Late greenhouse alerts",
        situation="Frost alerts for a community greenhouse arrived late",
        signal="Every late alert followed a router restart, as the logs showed",
        constraints="Bluejay had no budget for new sensors",
        my_scope="The alert script",
        actions=["Queued readings on the device and resent them on reconnect"],
        technologies=["Python"],
        results=[{"text": "The alert delay fell from 50 minutes to 4 minutes", "kind": "measured", "owner": "user"}],
        statements=[
            "Mira Okafor of Larkfield College, mira@example.com, 010-2345-6789",
            "The password was hunter2!x on http://wiki.corp/alerts",
            "https://files.example.com/a?X-Amz-Signature=abc123",
        ],
        interpretations=["HUNCH a natural leader"],
        origin="IMPORTED from a resume",
    ),
    Story(
        title="Rota dispute at the cafe",
        team_scope="Four baristas shared the closing shift",
        actions=["Asked each barista about the conflict and we agreed on a rota"],
        results=[{"text": "Nobody closed two nights running"}],
    ),
    Story(title="UNCONFIRMED watering robot", actions=["UNCONFIRMED soldered 17 pump relays"]),
    Story(title="BLOCKED client audit", actions=["BLOCKED audited 93 ledgers"], disclosure="blocked"),
]


@built_once
def make_vault(vault, *, approved=True):
    profile = {
        "name": "Mira Okafor",
        "schools": ["Larkfield College"],
        "contacts": ["mira@example.com"],
        "private_terms": [{"term": "Bluejay", "generalisation": "the client"}],
        "narrative": "I fix things for the people who rely on them",
        "writing_samples": ["I like short sentences. I check my work."],
        "banned_expressions": ["passionate"],
    }
    edit_profile(vault, profile, confirm_via="app")
    for story in STORIES:
        add_card(vault, story, confirm_via=None if "UNCONFIRMED" in story.title else "app")
    add_application(vault, "Fernway", "Backend developer")
    add_application(vault, "Quillstone", "Data engineer")
    set_posting(vault, "A001", POSTING, "")
    add_card(vault, Fact(text="Builds frost monitoring for small farms"), "A001", confirm_via="app")
    add_card(vault, Fact(text="GOSSIP seems relaxed", grade="interpretation"), "A001", confirm_via="app")
    add_question(vault, "A001", Prompt(text="Describe a problem you solved.", max=400))
    if approved:
        set_outline(vault, Q, evidence=["E001"], answer="I made late alerts arrive on time.", approve_via="app")
