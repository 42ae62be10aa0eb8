"""The practice drill: one dialog asks, and the next puts the card beside the answer."""

from functools import partial
from time import monotonic

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content

from geode_tui.errors import GeodeError
from geode_tui.model.base import clean, fingerprint
from geode_tui.strings import t
from geode_tui.widgets.applications.selection import selected
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import CleanTextArea, Picker, Plain
from geode_tui.widgets.draft.wording import styled
from geode_tui.workflow.practice.drill import SECONDS, Attempt, Drill, DrillQuestion, clock
from geode_tui.workflow.upkeep.unsaved import Texts


class QuestionDialog(Dialog[str]):
    BINDINGS = [Binding("enter", "answer", priority=True, show=False)]

    def __init__(self, state: AppState, title: str, question: DrillQuestion) -> None:
        super().__init__(title)
        self._app_state = state
        self._question = question
        self._asked_at = monotonic()
        self._answer = CleanTextArea(placeholder=t("practice.placeholder"))

    def compose_body(self) -> ComposeResult:
        if quote := self._question.quote:
            yield Plain(t("practice.you_wrote", sentence=quote), classes="intro")
        yield Plain(styled(self._question.follow_up.question, "bold $primary"), classes="intro")
        yield self._answer
        yield Plain(id="timer")

    def hints(self) -> list[tuple[str, str]]:
        return [("Enter", t("practice.hint.compare"))]

    def on_mount(self) -> None:
        def show(texts: Texts) -> None:
            self._answer.kept = texts["answer"]

        state, asked = self._app_state, [self._question.quote, self._question.follow_up.question]
        self.keep_typing(
            state, f"{state.application_id}/{fingerprint(asked)}", lambda: {"answer": self._answer.kept}, show
        )
        self._show_time()
        self.set_interval(1, self._show_time)

    def _show_time(self) -> None:
        seconds = int(monotonic() - self._asked_at)
        style = "bold $warning" if seconds > SECONDS else "$dim"
        self.query_one("#timer", Plain).show(styled(f"{clock(seconds)} / {clock(SECONDS)}", style))

    def action_answer(self) -> None:
        self.close(self._answer.text)


class ComparisonDialog(Dialog[bool]):
    """It gives whether the question should come back first."""

    BINDINGS = [Binding("enter", "next", priority=True, show=False), Binding("space", "rate", show=False)]
    BODY_TAKES_FOCUS = True

    def __init__(self, title: str, attempt: Attempt) -> None:
        super().__init__(title)
        self.add_class("-wide")
        self._attempt = attempt
        self._rating = Picker({False: t("practice.went_well"), True: t("practice.again")}, attempt.is_weak)

    def compose_body(self) -> ComposeResult:
        attempt = self._attempt
        said = Content(attempt.said)
        for difference in attempt.differences:
            said = said.stylize("bold underline $error", *difference.span)
        yield Plain(styled(attempt.question.follow_up.question, "bold"), classes="intro")
        yield self._rating
        with Horizontal():
            with Vertical():
                yield Plain(t("practice.your_answer", time=clock(attempt.seconds)), classes="heading")
                yield Plain(said, classes="intro")
                remarks = [styled(f"! {remark}", "$warning") for remark in attempt.remarks]
                yield from map(Plain, remarks or [styled(f"✓ {t('practice.agrees')}", "$success")])
            with Vertical():
                yield Plain(t("practice.card"), classes="heading")
                notes = attempt.question.notes
                yield from (Plain(styled(f"{label}: ", "$dim") + styled(text)) for label, text in notes)

    def hints(self) -> list[tuple[str, str]]:
        return [
            ("Enter", t("practice.hint.next")),
            ("Space", t("practice.hint.rate")),
            ("PgDn", t("app.hint.scroll")),
        ]

    def action_rate(self) -> None:
        self._rating.action_move(1)

    def action_next(self) -> None:
        self.close(bool(self._rating.value))


async def practise(state: AppState) -> None:
    application, runner = selected(state), state.runner
    if application.status == "draft":  # The questions come from the copy that is frozen on applying.
        await runner.run_action("application.mark_applied")
        if not state.vault.submissions.get(application.id):
            raise GeodeError(t("practice.after_applying"))
    drill = await runner.work(lambda: Drill(state.vault, application.id))
    await runner.work(drill.start_round)
    while drill.left:
        question = await runner.work(drill.ask)
        if (said := await runner.ask(QuestionDialog(state, drill.title, question))) is None:
            return
        attempt = await runner.work(partial(drill.answer, clean(said)))
        weak = await runner.ask(ComparisonDialog(drill.title, attempt))
        await runner.work(partial(drill.record, question, weak=attempt.is_weak if weak is None else weak))
        if weak is None:
            return
    state.say(drill.outcome)
