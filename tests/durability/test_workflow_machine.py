"""No sequence of actions exports text that is unapproved, changed since approval, or blocked.

The machine keeps its own account of what was approved, from the records' words rather than their hashes.
"""

import json
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from geode_tui.errors import GeodeError
from geode_tui.exchange import backups
from geode_tui.text.draft.notes import strip_notes
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers import outlines, questions
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.applications import application_edits
from geode_tui.workflow.cards import card_edits
from geode_tui.workflow.checking import approval
from geode_tui.workflow.upkeep import purging, removal
from geode_tui.workflow.upkeep.versions import Timeline
from tests.durability.seeded import seeded
from tests.vault.sample import HONEST, NOTE, STORY, put, small_vault

Q = "A001/Q1"
SHORTER = "I added an index to the booking table."
DRAFTS = [HONEST + NOTE, SHORTER + NOTE, HONEST.replace("0.3", "0.01") + NOTE, HONEST, ""]
seen = Counter()


class Workflow(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.vault = small_vault(home=Path(self.folder.name) / "home")
        self.approved = self.backed_up = None

    def teardown(self):
        self.folder.cleanup()

    def facts(self):
        """Everything that an approval is about, or None if a part is missing."""
        with suppress(GeodeError):
            vault = Vault(self.vault.home)
            question, card, row = vault.questions.get(Q), vault.cards.get("E001"), vault.applications.get("A001").row
            return {
                "draft": vault.draft(Q).read(),
                "question": (question.text, question.max),
                "outline": (question.outline.answer, question.outline.approved),
                "card": (card.passages(), card.disclosure, card.confirmed),
                "employer": (row.company, row.position),
                "private": [rule.term for rule in vault.profile.load().private_terms],
            }

    @initialize(approved=st.booleans())
    def begin(self, approved):
        if approved:
            self.approve()

    @rule()
    def approve(self):
        with suppress(GeodeError):
            approval.approve(self.vault, [Answer.load(self.vault, Q)], "app")
            self.approved = self.facts()

    @rule(text=st.sampled_from(DRAFTS), outside=st.booleans())
    def write(self, text, outside):
        with suppress(GeodeError):
            if outside and self.facts():
                put(self.vault.draft(Q).path, text)
            else:
                self.vault.draft(Q).replace(text)

    @rule(
        fields=st.sampled_from(
            [{"disclosure": "blocked"}, {"period": "2025"}, {"period": "", "disclosure": "allowed"}]
        ),
        via=st.sampled_from([None, "app"]),
    )
    def edit_card(self, fields, via):
        with suppress(GeodeError):
            card_edits.edit_card(self.vault, "E001", fields, confirm_via=via)

    @rule(swap=st.permutations(["slow", "fast"]))
    def edit_card_outside(self, swap):
        with suppress(GeodeError):
            put(path := self.vault.cards.path("E001"), path.read_text().replace(*swap))

    @rule(answer=st.sampled_from(["An index", "A plan"]), via=st.sampled_from([None, "app"]))
    def outline(self, answer, via):
        with suppress(GeodeError):
            outlines.set_outline(self.vault, Q, answer=answer, approve_via=via)

    @rule(limit=st.sampled_from([None, 20, 900]))
    def change_limit(self, limit):
        with suppress(GeodeError):
            questions.edit_question(self.vault, Q, {"max": limit})

    @rule(company=st.sampled_from(["Larkfield", "Tidewell"]))
    def rename_employer(self, company):
        with suppress(GeodeError):
            application_edits.edit_application(self.vault, "A001", company=company)

    @rule(terms=st.sampled_from([[], ["booking"], ["Orion"]]))
    def change_privacy(self, terms):
        card_edits.edit_profile(self.vault, {"private_terms": [{"term": term} for term in terms]})

    @rule(record_id=st.sampled_from(["E001", Q, "A001"]), come_back=st.booleans())
    def remove(self, record_id, come_back):
        with suppress(GeodeError):
            removal.remove(self.vault, record_id)
        if come_back:
            with suppress(GeodeError):
                removal.restore(self.vault, record_id)

    @rule(subject=st.sampled_from(["E001", Q]), number=st.integers(1, 2))
    def restore_version(self, subject, number):
        with suppress(GeodeError):
            Timeline(self.vault, subject).restore(number)

    @rule()
    def purge(self):
        purging.purge(self.vault, "booking")

    @rule()
    def back_up_or_restore(self):
        path = Path(self.folder.name) / "backup.zip"
        if path.exists():
            backups.restore(self.vault, path, replace=True)
            self.approved = self.backed_up
        else:
            backups.back_up(self.vault, path)
            self.backed_up = self.approved

    @rule()
    def unrelated_work(self):
        card_edits.add_card(self.vault, STORY.changed(title="Another"))
        tracker = self.vault.applications.tracker.path
        put(tracker, json.dumps([{"company": "Quillon", "position": "Data"}, *json.loads(tracker.read_bytes())]))
        self.vault.applications.listing()

    @invariant()
    def only_the_approved_text_leaves(self):
        now = self.facts()
        try:
            text = strip_notes(approval.exportable(self.vault, Q).draft)
        except GeodeError:
            assert now is None or now != self.approved, "an approval that still holds must export"
            seen["changed" if self.approved else "unapproved"] += 1
            return
        assert now | {"card": None} == self.approved | {"card": None}
        assert set(now["card"][0]) >= set(self.approved["card"][0]), "only an addition leaves an approval standing"
        assert text in (HONEST, SHORTER) or "[removed]" in text
        assert now["card"][1:] == ("allowed", True) and now["outline"][1] and now["question"][1] != 20
        assert not any(term in text for term in now["private"])
        seen["exported"] += 1


def test_no_sequence_exports_what_it_should_not():
    run_state_machine_as_test(Workflow, settings=seeded(30, stateful_step_count=12))
    assert min(seen[outcome] for outcome in ("exported", "changed", "unapproved")) > 10, seen
