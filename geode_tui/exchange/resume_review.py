"""The user's decisions on proposed cards, before any is stored."""

from dataclasses import dataclass, field, replace
from typing import Literal

from geode_tui.exchange.resume_import import ProposedCards
from geode_tui.exchange.resume_reading.stories import PARAGRAPH_FIELDS, shortened
from geode_tui.exchange.resume_reading.tools import tools_in
from geode_tui.model.base import Via
from geode_tui.model.cards import Card, Story
from geode_tui.workflow.cards.merging import merged

Decision = Literal["open", "kept", "confirmed", "skipped"]


@dataclass(frozen=True)
class ReviewItem:
    """A story, some background cards that are read together, or the lines that were left over."""

    cards: tuple[Card, ...] = ()
    left_over: tuple[str, ...] = ()
    decision: Decision = "open"
    is_read: bool = False
    """It has been on the screen down to its last line."""

    @property
    def story(self) -> Story | None:
        return self.cards[0] if self.cards and isinstance(self.cards[0], Story) else None

    @property
    def lines(self) -> list[str]:
        """Where it can be split."""
        return self.story.origin.split("\n") if self.story else list(self.left_over)


@dataclass
class ImportReview:
    items: list[ReviewItem]
    at: int = 0
    _earlier: list[tuple[list[ReviewItem], int]] = field(default_factory=list)

    @classmethod
    def of(cls, proposal: ProposedCards) -> "ImportReview":
        items = [ReviewItem((story,)) for story in proposal.stories]
        items += [ReviewItem(tuple(proposal.background)), ReviewItem(left_over=tuple(proposal.left_over))]
        return cls([item for item in items if item.cards or item.left_over])

    @property
    def current(self) -> ReviewItem:
        return self.items[self.at]

    def mark_read(self) -> None:
        self.items[self.at] = replace(self.current, is_read=True)

    def decide(self, decision: Decision) -> bool:
        """Go on to the next undecided item. False if there is none."""
        self._put([replace(self.current, decision=decision)])
        waiting = [index for index, item in enumerate(self.items) if item.decision == "open"]
        self.at = next((index for index in waiting if index > self.at), waiting[0] if waiting else self.at)
        return bool(waiting)

    def confirm_read(self) -> None:
        self._remember()
        self.items = [
            replace(item, decision="confirmed") if item.is_read and item.cards and item.decision != "skipped" else item
            for item in self.items
        ]

    def retitle(self, title: str) -> None:
        self._put([ReviewItem((self.current.cards[0].changed(title=title),))])

    def merge_into(self, target: int) -> None:
        stories = [story for item in (self.items[target], self.current) if (story := item.story)]
        self._put([], (target, merged(stories)))

    def place_line(self, line: int, target: int | None) -> None:
        """Add a left-over line to a story, or make a story of it."""
        text, rest = self.current.left_over[line], list(self.current.left_over)
        del rest[line]
        remaining = [ReviewItem(left_over=tuple(rest))] if rest else []
        if target is not None and (story := self.items[target].story):
            self._put(
                remaining, (target, story.changed(actions=[*story.actions, text], origin=f"{story.origin}\n{text}"))
            )
        else:
            self._put([ReviewItem((Story(title=shortened(text), actions=[text], origin=text),)), *remaining])

    def split(self, line: int = 0) -> None:
        """A story, before that line of its passage. Background, into its cards."""
        story = self.current.story
        self._put([ReviewItem((card,)) for card in (_halves(story, line) if story else self.current.cards)])

    def drop_stored(self, card: Card) -> None:
        """The editor has stored it. That cannot be undone from here."""
        rest = tuple(other for other in self.current.cards if other is not card)
        self._put([ReviewItem(rest)] if rest else [])
        self._earlier.clear()

    def undo(self) -> None:
        if self._earlier:
            self.items, self.at = self._earlier.pop()

    def to_store(self, *, with_open: bool) -> list[tuple[Card, Via | None]]:
        wanted = ("kept", "confirmed", "open") if with_open else ("kept", "confirmed")
        items = (item for item in self.items if item.decision in wanted)
        return [(card, "app" if item.decision == "confirmed" else None) for item in items for card in item.cards]

    def _put(self, items: list[ReviewItem], changed: tuple[int, Story] | None = None) -> None:
        """Replace the current item. A story that changes with it must be read again, so the cursor goes there."""
        self._remember()
        at = self.at
        if changed:
            self.items[changed[0]] = ReviewItem((changed[1],))
            self.at = changed[0] + (len(items) - 1) * (changed[0] > at)
        self.items[at : at + 1] = items
        self.at = min(self.at, len(self.items) - 1)

    def _remember(self) -> None:
        self._earlier.append((list(self.items), self.at))


def _halves(story: Story, line: int) -> list[Story]:
    """Each statement goes with the half of the passage that holds it. Both keep the employer, role and period."""
    lines = story.origin.split("\n")
    above, below = "\n".join(lines[:line]), "\n".join(lines[line:])

    def half(origin: str, *, is_second: bool) -> Story:
        def belongs(text: str) -> bool:
            return (text in below and text not in above) == is_second

        fields = {name: "\n".join(filter(belongs, getattr(story, name).split("\n"))) for name in PARAGRAPH_FIELDS}
        named = tools_in(origin)
        return (
            Story(employer=story.employer, my_role=story.my_role, period=story.period) if is_second else story
        ).changed(
            actions=list(filter(belongs, story.actions)),
            results=[result for result in story.results if belongs(result.text)],
            technologies=[name for name in story.technologies if belongs(name) or name in named],
            origin=origin,
            **fields,
        )

    return [
        half(above, is_second=False),
        half(below, is_second=True).changed(title=shortened(lines[line].lstrip(" -"))),
    ]
