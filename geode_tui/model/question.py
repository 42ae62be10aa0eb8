"""An employer's question, with its outline and approval."""

from datetime import datetime
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, PositiveInt

from geode_tui.model.base import Confirmation, Record, Text, TextList, Via, content_hash

CountRule = Literal["chars", "chars_no_spaces", "bytes_euckr", "bytes_utf8", "words"]
COUNT_RULES: tuple[CountRule, ...] = get_args(CountRule)
Limit = Annotated[PositiveInt | None, BeforeValidator(lambda value: value or None)]


class Prompt(Record):
    """What is asked, and how the answer is counted."""

    text: Text = ""
    number: Text = ""
    """The employer's own, such as `2-1`."""
    min: Limit = None
    max: Limit = None
    count: CountRule = "chars"
    newline: Literal[0, 1, 2] = 1
    answers: dict[Text, Text] = {}
    """The user's pointers: a part of the question, mapped to the sentence that answers it."""

    def prompt_only(self) -> "Prompt":
        return Prompt(**{name: getattr(self, name) for name in Prompt.model_fields})


class Outline(Record):
    answer: Text = ""
    """The answer in one sentence."""
    paragraphs: TextList = []
    """Each paragraph's job."""
    evidence: TextList = []
    confirmation: Confirmation | None = None

    def plan_hash(self) -> str:
        return content_hash(self, without={"confirmation"})

    @property
    def approved(self) -> bool:
        return self.confirmation is not None and self.confirmation.hash == self.plan_hash()


class Approval(Record):
    hashes: dict[str, str]
    """Of `draft`, `question`, `outline`, `employer`, `privacy`, and each cited card by its ID."""
    at: datetime
    via: Via = "app"
    exported_at: datetime | None = None
    unasked: TextList = []
    """Sentences whose asks were still open when the shell approved them."""


class Question(Prompt):
    id: Text = ""
    """Like `A001/Q1`. Taken from the file's place, never stored in it."""
    outline: Outline = Outline.model_construct()
    approval: Approval | None = None
    reused_from: Text = ""
    former_employers: TextList = []
    """Those that the reused text was written for. They stay flagged after their applications are gone."""
    guessed_notes: TextList = []
    """The evidence notes that Geode wrote itself, as in a `Case`."""
    no_fact: dict[str, str] = {}
    """The hash of each sentence that states no fact or was borne out, with those of the passages that it then cited."""

    @property
    def application_id(self) -> str:
        return self.id.partition("/")[0]

    @property
    def short_id(self) -> str:
        return self.id.partition("/")[2]
