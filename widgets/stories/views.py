"""Cards and the profile, drawn for reading."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from textual.content import Content

from geode_tui.model.cards import Background, Card, Story
from geode_tui.model.profile import Profile
from geode_tui.strings import t
from geode_tui.workflow.answers.shared_records import SharedRecords
from geode_tui.workflow.cards import card_edits
from geode_tui.workflow.cards.card_text import card_kind, card_lines, card_title, describe_employment


def card_line(card: Card) -> Content:
    mark = ("✗ ", "$error") if card.confirmed and not card.is_evidence else _mark(card.confirmed)
    return Content.assemble(mark, ("" if isinstance(card, Story) else f"{card_kind(card)}  ", "$dim"), card_title(card))


def profile_line(profile: Profile) -> Content:
    return Content.assemble(_mark(profile.confirmed), t("person.profile_name"))


def card_facts(card: Card, stories: Sequence[Story] = ()) -> Content:
    return Content("\n").join(Content.assemble((f"{name}: ", "$dim"), text) for name, text in card_lines(card, stories))


def card_preview(card: Card, records: SharedRecords, confirm_key: str, *, quick: bool) -> Content:
    status = Content.styled(card_edits.confirmation_word(card), "$success" if card.confirmed else "$warning")
    if not card.confirmed:
        status += Content.styled(f"  {t('stories.how_to_confirm', key=confirm_key)}", "$dim")
    lines = card_lines(card, records.stories)
    if isinstance(card, Story):
        status = Content.assemble((f"{card_title(card)}\n", "bold"), status)
        lines = [line for line in lines if line != (card_edits.field_label("title"), card.title)]
        if empty := card_edits.gaps(card, quick=quick):
            lines.append((t("stories.worth_adding"), card_edits.neutral_question(empty[0])))
    if isinstance(card, Background) and card.kind == "employment":
        status += f"\n{describe_employment(records.background, date.today())}".rstrip()
    return _sections(status, lines)


def profile_preview(profile: Profile) -> Content:
    shown = {name: getattr(profile, name) for name in ("target_role", "career_stage", "why_this_field", "narrative")}
    lines = [(t(f"context.field.{name}"), value) for name, value in shown.items() if value]
    return _sections(Content.styled(t("person.profile_about"), "$dim"), lines)


def _mark(confirmed: bool) -> tuple[str, str]:
    return ("✓ ", "$success") if confirmed else ("? ", "$warning")


def _sections(heading: Content, lines: list[tuple[str, str]]) -> Content:
    """Each label stands over its text: side by side in a narrow pane, they run together."""
    sections = [heading]
    for label, group in groupby(lines, lambda line: line[0]):
        texts = [text for _, text in group]
        body = "\n".join(f"· {text}" for text in texts) if texts[1:] else texts[0]
        sections.append(Content.assemble((f"{label}\n", "$dim"), body))
    return Content("\n\n").join(sections)
