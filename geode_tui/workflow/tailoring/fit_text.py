"""A fit in words, for the screen and the shell."""

from collections import Counter
from collections.abc import Sequence

from geode_tui.model.cards import Story
from geode_tui.strings import t
from geode_tui.text.experience import describe_months
from geode_tui.workflow.cards.card_text import card_title
from geode_tui.workflow.tailoring.fit import RequirementMatch

_MOST_PASSAGES = 2


def fit_summary(matches: Sequence[RequirementMatch]) -> str:
    asked = Counter(match.demand for match in matches)
    shown = Counter(match.demand for match in matches if match.status == "shown")
    counts = [t(f"fit.count.{demand}", shown=shown[demand], total=total) for demand, total in asked.items()]
    return " · ".join(counts) or t("fit.none_found")


def match_details(match: RequirementMatch) -> list[str]:
    """The passages that show it, the time worked, and what is still missing."""
    lines = [
        f"“{it.text}” — {card_title(it.card)}" if isinstance(it.card, Story) else f"“{it.text}”"
        for it in match.passages[:_MOST_PASSAGES]
    ]
    if match.months is not None:
        length = describe_months(match.months)
        lines.append(t("fit.worked", length=length) if length else t("fit.not_worked"))
    return [*lines, missing] if (missing := missing_parts(match)) else lines


def missing_parts(match: RequirementMatch) -> str:
    is_in_part = match.status == "partly" and match.missing != [match.text]
    return t("fit.missing", parts="; ".join(match.missing)) if is_in_part else ""
