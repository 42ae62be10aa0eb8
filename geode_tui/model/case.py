"""A case is one draft with everything that the gates need to judge it, and no vault."""

from geode_tui.model.base import Record, Text, TextList
from geode_tui.model.cards import Background, Card, Fact, PublicFact, Story, Value
from geode_tui.model.question import Prompt


class Applicant(Record):
    name: Text = ""
    schools: TextList = []
    contacts: TextList = []


class CaseOutline(Record):
    approved: bool = False
    evidence: TextList = []


class Voice(Record):
    """For advice only."""

    samples: TextList = []
    banned_expressions: TextList = []


class Sibling(Record):
    """Another answer to the same employer, for advice only."""

    id: Text
    number: Text = ""
    """The employer's own, if it gave one."""
    draft: str


class Case(Record):
    id: Text
    draft: str
    """Exactly as given: findings point into it by code-point offset."""
    company: Text = ""
    position: Text = ""
    other_companies: TextList = []
    allowed_names: TextList = []
    question: Prompt = Prompt.model_construct()
    applicant: Applicant = Applicant.model_construct()
    blind: bool = False
    outline: CaseOutline | None = None
    guessed_notes: TextList = []
    """The notes that Geode wrote itself, each as its sorted names. No block rests on such a guess."""
    stories: list[Story] = []
    values: list[Value] = []
    facts: list[Fact] = []
    background: list[Background] = []
    public_facts: list[PublicFact] = []
    private_terms: TextList = []
    generalisations: dict[Text, Text] = {}
    """A private term, mapped to what may be written instead."""
    requirements: TextList = []
    """The behaviours that the posting asks for, for advice only."""
    voice: Voice = Voice.model_construct()
    siblings: list[Sibling] = []
    dictionary: TextList = []
    """The user's own words, which are never taken for slips."""

    def cards(self) -> dict[str, Card]:
        return {
            card.id: card for card in (*self.stories, *self.values, *self.background, *self.facts, *self.public_facts)
        }
