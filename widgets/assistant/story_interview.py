"""The interview, which ends in an unconfirmed card in the story editor."""

from textual.binding import Binding

from geode_tui.assistant.channel import CancelledError, has_key
from geode_tui.assistant.story_interview import refine
from geode_tui.errors import GeodeError
from geode_tui.model.cards import Story
from geode_tui.strings import t
from geode_tui.text.privacy.sensitive import Kind, drop_sensitive
from geode_tui.widgets.assistant.talking import TalkingDialog, from_user
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.draft.wording import styled
from geode_tui.workflow.answers.names import short_title, with_names
from geode_tui.workflow.story_interview.interview import Ask, Outcome, StoryInterview
from geode_tui.workflow.upkeep.unsaved import Texts


class StoryInterviewDialog(TalkingDialog[Outcome]):
    BINDINGS = [
        Binding("ctrl+s,ctrl+n", "finish", priority=True, show=False),
        Binding("ctrl+o", "switch_transcript", priority=True, show=False),
    ]

    def __init__(self, state: AppState, interview: StoryInterview) -> None:
        title = ": ".join(filter(None, [t("talk.interview.title"), short_title(interview.base)]))
        super().__init__(state, title, t("talk.interview.placeholder"))
        self._interview = interview
        self._with_model = has_key()
        self._keep_transcript = state.snapshot.settings.assistant.keep_transcripts
        self._finishing = False
        self._answers: Texts = {}
        """Each by its number and its topic, so that it can be filed again."""

    @property
    def unsaved(self) -> bool:
        return bool(self.box.text.strip()) or self._interview.story != self._interview.base

    def hints(self) -> list[tuple[str, str]]:
        transcript = t("talk.interview.kept" if self._keep_transcript else "talk.interview.not_kept")
        return [("Enter", t("talk.hint.answer")), ("Ctrl+S", t("talk.hint.finish")), ("Ctrl+O", transcript)]

    def on_mount(self) -> None:
        self._show_typing({"box": ""})
        self.keep_typing(self.state, self._interview.base.id, self._typing, self._show_typing)

    async def respond(self, text: str) -> None:
        interview = self._interview
        before, is_first = interview.story, not interview.story.passages()
        topic = interview.asks[0].topic if len(interview.asks) == 1 else "recall"
        self._answers[f"{len(self._answers)}.{topic}"] = text
        self.add(from_user(text or t("talk.interview.skipped")))
        if await self.state.runner.work(lambda: interview.hear(text)):
            self.add(styled(f"! {t('talk.interview.dropped')}", "$warning"))
        if self._with_model and interview.exchanges and not interview.was_ended:
            await self._refine()
        if interview.is_over:
            return await self._finish()
        if interview.story != before and (is_first or self._with_model):
            self.add(styled(interview.summary(), "$dim"))
        return self._ask()

    def action_switch_transcript(self) -> None:
        self._keep_transcript = not self._keep_transcript
        self.refresh_hints()

    def action_finish(self) -> None:
        if not self.waiting:
            self.state.runner.start(self._finish)

    async def _refine(self) -> None:
        try:
            await self.wait_for(lambda channel: refine(channel, self._interview))
        except GeodeError as error:
            self._with_model = isinstance(error, CancelledError)
            self.add(styled(f"! {error} {t('talk.interview.goes_on')}", "$warning"))

    async def _finish(self) -> None:
        def finish() -> Outcome:
            if typed:
                self._interview.hear(typed)
            return self._interview.finish(keep_transcript=self._keep_transcript)

        if self._finishing:
            return
        if self.recovery:
            self.recovery.drop_purged()
        self._finishing, typed = True, self.box.text.strip()
        self._answers[f"{len(self._answers)}.recall"] = typed
        self.box.clear()
        try:
            self.close(await self.state.runner.work(finish))
        except GeodeError as error:
            self._finishing = False
            self.show_error(str(error))

    def _typing(self) -> Texts:
        """With the card's own words, so that a purge of them is noticed."""
        card = "\n".join(text for _, text in self._interview.base.passages())
        texts = {"card": card, **self._answers, "box": self.box.text}
        return {name: drop_sensitive(text, frozenset(Kind)) for name, text in texts.items()}

    def _show_typing(self, texts: Texts) -> None:
        """Go through the interview from its start, with these answers."""
        self._answers = {name: text for name, text in texts.items() if name[0].isdigit()}
        vault, base = self.state.vault, self._interview.base
        stored = next((story for story in vault.cards.stories() if story.id == base.id), base)
        interview = self._interview = StoryInterview(vault, stored if base.id else None)
        self.pages.remove_children()
        if not self._with_model:
            self.add(styled(t("talk.interview.offline"), "$dim"))
        for name, answer in self._answers.items():
            if [topic := name.partition(".")[2]] == [ask.topic for ask in interview.asks]:
                self._ask()
            else:  # The question was the model's, or one before it was skipped.
                interview.asks = [Ask(topic, "")]
            self.add(from_user(answer or t("talk.interview.skipped")))
            interview.hear(answer)
        self._ask()
        self.box.kept = texts["box"]

    def _ask(self) -> None:
        asks = self._interview.asks
        lines = [f"{number}. {ask.text}" if len(asks) > 1 else ask.text for number, ask in enumerate(asks, 1)]
        self.add(styled("\n".join(lines), "$primary"))


async def about_new_story(state: AppState) -> None:
    await _interview(state, None)


async def about_selected_story(state: AppState) -> None:
    story = next((story for story in state.vault.cards.stories() if story.id == state.card_id), None)
    if story is None:
        raise GeodeError(t("talk.interview.select_story"))
    await _interview(state, story)


async def _interview(state: AppState, story: Story | None) -> None:
    outcome = await state.runner.ask(StoryInterviewDialog(state, StoryInterview(state.vault, story)))
    if outcome is None:
        return
    await state.reload()
    state.select(card=outcome.story.id)
    state.show("stories")
    await state.runner.run_action("card.edit")
    if outcome.transcript:
        state.say(t("talk.interview.transcript", path=outcome.transcript), seconds=10)
    if value := outcome.value:
        message = t("talk.interview.value", id=value.id, stories=", ".join(value.stories))
        state.say(with_names(message, state.vault), seconds=10)
