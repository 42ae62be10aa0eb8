"""F9: the conversation, and the way to everything else that the assistant does."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Button

from geode_tui.assistant.channel import has_key
from geode_tui.assistant.chat import Conversation
from geode_tui.errors import GeodeError
from geode_tui.strings import t
from geode_tui.widgets.assistant.talking import TalkingDialog, from_user
from geode_tui.widgets.base.actions import ACTIONS
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.draft.wording import styled
from geode_tui.workflow.answers.names import name_of
from geode_tui.workflow.upkeep.unsaved import Texts

_JOBS = ("interview", "outline", "write", "rewrite", "shorten", "review", "anew")


@dataclass
class _Chat:
    """Outlives the dialog, but not the app."""

    conversation: Conversation
    entries: list[Content] = field(default_factory=list)


_CHATS: WeakKeyDictionary[AppState, _Chat] = WeakKeyDictionary()


class ChatDialog(TalkingDialog[str]):
    """Its result is the ID of an action to go on with."""

    DEFAULT_CSS = """
    ChatDialog #jobs { height: 1; margin-top: 1; }
    ChatDialog #jobs > Button { min-width: 0; margin-right: 1; background: $panel; color: $foreground; }
    """
    TYPING_OUTLIVES_CLOSING = True
    BINDINGS = [
        Binding(ACTIONS["assistant"].keys, "cancel", id="assistant", priority=True, show=False),
        Binding("right", "app.focus_next", show=False),
        Binding("left", "app.focus_previous", show=False),
    ]

    def __init__(self, state: AppState, message: str = "") -> None:
        self._application = state.snapshot.application(state.application_id)
        about = f": {name_of(state.vault, state.question_id or state.application_id)}" if self._application else ""
        super().__init__(state, t("talk.title") + about, t("talk.placeholder"))
        self._chat = _CHATS.setdefault(state, _Chat(Conversation(state.vault)))
        self._first_message = message

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield Horizontal(*(Button(t(f"talk.job.{job}"), name=job, compact=True) for job in _JOBS), id="jobs")

    def hints(self) -> list[tuple[str, str]]:
        return [("Enter", t("talk.hint.send")), ("Tab", t("talk.hint.jobs"))]

    def on_mount(self) -> None:
        self._show_all()
        self.keep_typing(self.state, "chat", lambda: {"box": self.box.text}, self._show_typing)
        if self._first_message:
            self.send(self._first_message)

    async def respond(self, text: str) -> None:
        if not text:
            return
        conversation, notices = self._chat.conversation, []

        def tell(notice: str) -> None:
            notices.append(notice)
            self.later(lambda: self._keep(styled(f"* {notice}", "$success")))

        self._keep(from_user(text))
        try:
            reply = await self.wait_for(lambda channel: conversation.say(channel, text, self._application, tell))
            self.later(lambda: self._finish(styled(reply)))
        except GeodeError as error:
            # With no key, saving a memory was all that the message could ask for.
            failure = styled(f"✗ {error}", "$error") if has_key() or not notices else Content()
            self.later(lambda: self._finish(failure, unsent=text if failure else ""))

    @on(Button.Pressed)
    def _go_on(self, event: Button.Pressed) -> None:
        if self.waiting:
            return
        if event.button.name == "anew":
            self._chat = _CHATS[self.state] = _Chat(Conversation(self.state.vault))
            self._show_all()
            self.box.focus()
        else:
            self.close(f"assistant.{event.button.name}")

    def _finish(self, entry: Content, unsent: str = "") -> None:
        self.end_stream()
        if entry:
            self._keep(entry)
        if unsent and not self.box.text:
            self.box.insert(unsent)
        self._show_usage()

    def _show_typing(self, texts: Texts) -> None:
        self.box.kept = texts["box"]

    def _keep(self, entry: Content) -> None:
        self._chat.entries.append(entry)
        self.add(entry)

    def _show_all(self) -> None:
        self.pages.remove_children()
        opening = styled(t("talk.intro"), "$dim") if has_key() else styled(f"! {t('assistant.no_key')}", "$warning")
        for entry in (opening, *self._chat.entries):
            self.add(entry)
        self._show_usage()

    def _show_usage(self) -> None:
        usage = self.state.usage = self._chat.conversation.usage
        detail = t(
            "context.session.detail", turn=usage.turn, tokens=usage.tokens, window=usage.window, share=usage.share
        )
        self.status.show(detail if usage.turn else "")
        self.state.redraw()


async def open_chat(state: AppState, message: str = "") -> None:
    if action := await state.runner.ask(ChatDialog(state, message)):
        await state.runner.run_action(action)
