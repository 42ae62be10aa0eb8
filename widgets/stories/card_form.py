"""What the story and value editors share: saving, confirming, and the offer to drop secrets."""

from collections.abc import Sequence

from textual.binding import Binding

from geode_tui.model.base import Via
from geode_tui.model.cards import Card
from geode_tui.strings import t
from geode_tui.widgets.dialogs.fields import Field
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.dialogs.text import confirm
from geode_tui.widgets.shell.desk import Desk
from geode_tui.workflow import cards


class CardForm(FormDialog[Card]):
    BINDINGS = [Binding("ctrl+t", "save(True)", priority=True, show=False)]

    def __init__(
        self, desk: Desk, title: str, card: Card, fields: Sequence[Field], intro: str = "", *, full: bool = False
    ) -> None:
        super().__init__(desk, title, fields, lambda _: card, intro, full=full)
        self._card = card

    def hints(self) -> list[tuple[str, str]]:
        return [("Ctrl+T", t("stories.hint.true")), *super().hints()]

    def action_save(self, confirming: bool = False) -> None:
        via: Via | None = "app" if confirming else None
        edited = self._card.changed(**self.edited_values())

        def store(card: Card) -> None:
            self.attempt(
                lambda: cards.save_card(self.desk.vault, self._card, card, self.desk.application_id, confirm_via=via)
            )

        async def offer_to_drop_secrets() -> None:
            dropping = await confirm(self.desk, self.heading, t("commands.drop_secrets"), default=True)
            store(cards.without_secrets(edited) if dropping else edited)

        if self.unsaved and cards.holds_secrets(edited):
            self.desk.background(offer_to_drop_secrets)
        else:
            store(edited)
