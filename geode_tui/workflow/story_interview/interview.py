"""The interview: free recall, a summary, then neutral questions. It needs no model, and ends in an unconfirmed card."""

from dataclasses import dataclass

from geode_tui.errors import GeodeError
from geode_tui.model.base import now
from geode_tui.model.cards import Story, Value
from geode_tui.strings import t
from geode_tui.text.privacy.sensitive import Kind, drop_sensitive
from geode_tui.text.privacy.text_filter import TextFilter
from geode_tui.vault.vault import Vault
from geode_tui.workflow.cards.card_edits import add_card, edit_card, field_label, neutral_question, wanted_fields
from geode_tui.workflow.cards.card_text import card_lines
from geode_tui.workflow.story_interview import declared_values
from geode_tui.workflow.story_interview.story_fields import file_answer, file_recall, is_only, sentences

_TITLE_LENGTH = 40


@dataclass(frozen=True, slots=True)
class Ask:
    topic: str
    """A story's field, or `recall`, `figure` or `value`."""
    text: str
    value: str = ""
    """The declared value that it asks about."""


@dataclass(frozen=True, slots=True)
class Outcome:
    story: Story
    value: Value | None
    transcript: str
    """Where it was kept, if the user asked for that."""


class StoryInterview:
    """Only ever adds to a card that exists. Nothing is written before `finish`."""

    def __init__(self, vault: Vault, story: Story | None = None) -> None:
        self.vault = vault
        self.base = self.story = story or Story()
        profile, self.quick = vault.profile.load(), vault.settings.load().quick_mode
        self._filter = TextFilter(profile)
        self.exchanges: list[tuple[str, str]] = []
        """What was asked and what was answered, with high-risk details already gone."""
        self.proposed_value: Value | None = None
        self.was_ended = False
        """By the user saying so."""
        self._asked: set[str] = set()
        self._declared = [] if self.quick else declared_values.without_card(vault, profile.values)[:1]
        self._pressing: list[str] = []
        self._shown: list[str] = []
        recall = t("story_interview.recall_more", title=story.title) if story else t("story_interview.recall")
        self.asks = [Ask("recall", recall)]

    @property
    def is_over(self) -> bool:
        return not self.asks

    def hear(self, answer: str) -> bool:
        """File the answer and choose the next built-in question. True if high-risk details were taken out of it."""
        safe = drop_sensitive(self._filter.restore(self._filter.text(answer)), frozenset(Kind)).strip()
        asks = self.asks or [Ask("recall", "")]
        self.was_ended = is_only("finish", safe)
        if self.was_ended:
            self.asks = []
            return False
        self._asked |= {ask.value or ask.topic for ask in asks}
        self.exchanges.append(("\n".join(ask.text for ask in asks), safe))
        if safe and not is_only("skip", safe):
            self._file(asks, safe)
        elif asks[0].topic == "recall" and not self.story.passages() and len(self.exchanges) == 1:
            self.asks = [Ask("recall", t("story_interview.recall_hint"))]
            return safe != answer.strip()
        self.asks = self.built_in_questions()[:1]
        return safe != answer.strip()

    def built_in_questions(self) -> list[Ask]:
        """All that are left, most useful first. None is asked twice."""
        extra = () if self.quick else ("team_scope", "period")
        fields = [field for field in (*wanted_fields(quick=self.quick), *extra) if not self.story.texts_of(field)]
        asks = [*self.value_questions(), *(Ask(field, neutral_question(field)) for field in fields)]
        if not self.quick and any(it.kind == "measured" for it in self.story.results if it not in self.base.results):
            asks.append(Ask("figure", t("story_interview.figure")))
        asks += [_about_value(value) for value in self._declared]
        asks += [] if self.story.title else [Ask("title", neutral_question("title"))]
        return [ask for ask in asks if (ask.value or ask.topic) not in self._asked]

    def value_questions(self) -> list[Ask]:
        """About the values that the user has just declared."""
        return [_about_value(value) for value in self._pressing if value not in self._asked]

    def summary(self) -> str:
        lines = [f"- {label}: {text}" for label, text in card_lines(self.story) if label != field_label("disclosure")]
        return "\n".join([t("story_interview.summary"), *lines]) if lines else ""

    def finish(self, *, keep_transcript: bool = False) -> Outcome:
        if not (passages := self.story.passages()):
            raise GeodeError(t("story_interview.nothing"))
        marks = [declared_values.mark(value) for value in self._shown]
        story = self.story.changed(
            title=self.story.title or passages[0][1][:_TITLE_LENGTH].strip(),
            interpretations=list(dict.fromkeys([*self.story.interpretations, *marks])),
        )
        story = self._add_to_stored(story) if story.id else add_card(self.vault, story)
        value = declared_values.propose(self.vault, story, self._shown, self.proposed_value)
        return Outcome(story, value, self._keep_transcript(story.id) if keep_transcript else "")

    def _file(self, asks: list[Ask], answer: str) -> None:
        declared = [sentence for sentence in sentences(answer) if declared_values.is_declared(sentence)]
        told = [sentence for sentence in sentences(answer) if sentence not in declared]
        self._pressing += declared
        self._shown += [ask.value for ask in asks if ask.value and told]
        if len(asks) > 1 or asks[0].topic == "recall":
            self.story = file_recall(self.story, told)
        elif told:
            field = asks[0].topic if asks[0].topic in Story.FACT_FIELDS else "actions"
            self.story = file_answer(self.story, field, told)

    def _add_to_stored(self, story: Story) -> Story:
        """Only the fields that the interview added to, so that an edit made meanwhile to another survives."""
        fields = [*Story.FACT_FIELDS, "interpretations"]
        added = {name: getattr(story, name) for name in fields if getattr(story, name) != getattr(self.base, name)}
        stored = edit_card(self.vault, story.id, added)
        assert isinstance(stored, Story)
        return stored

    def _keep_transcript(self, story_id: str) -> str:
        path = self.vault.store.root / "transcripts" / f"{story_id}-{now():%Y%m%d-%H%M%S}.md"
        self.vault.store.write(path, "".join(f"## {asked}\n\n{answer}\n\n" for asked, answer in self.exchanges))
        return str(path)


def _about_value(value: str) -> Ask:
    return Ask("value", t("story_interview.behaviour", value=value), value)
