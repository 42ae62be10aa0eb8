"""Each requirement of a posting, beside the confirmed passages that show it. What none shows is a gap."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import reduce
from operator import or_
from typing import Literal

from geode_tui.errors import GeodeError
from geode_tui.model.application import company_key
from geode_tui.model.cards import Background, Card, Story
from geode_tui.strings import t
from geode_tui.text.experience import months_worked
from geode_tui.text.posting.needs import Need, Terms, degrees_in, field_asked, needs_of, shown_by, trade_of, years_asked
from geode_tui.text.posting.sections import Demand, PostingLine, read_posting, says
from geode_tui.text.privacy.private_tags import without_private
from geode_tui.text.sentence.dates import read_period
from geode_tui.text.sentences import split_sentences
from geode_tui.vault.vault import Vault

# The other fields tell of the situation, the team, or what was considered and not used.
_OWN_WORK = ("actions", "results", "my_scope", "contribution", "statements", "my_role", "title", "technologies")


@dataclass(frozen=True)
class CardPassage:
    card: Card
    text: str
    terms: Terms


@dataclass(frozen=True)
class RequirementMatch:
    text: str
    demand: Demand
    passages: list[CardPassage] = field(default_factory=list)
    """The best of each card that shows some of it, strongest first."""
    missing: list[str] = field(default_factory=list)
    """The parts that no card shows, in the posting's words."""
    months: int | None = None
    """The time worked, where years are asked for."""

    @property
    def status(self) -> Literal["shown", "partly", "gap"]:
        return "gap" if not self.passages else "partly" if self.missing else "shown"

    @property
    def evidence(self) -> list[str]:
        """No card is evidence for a requirement that is shown only in part."""
        return [] if self.missing else [passage.card.id for passage in self.passages]

    def to_json(self) -> dict[str, object]:
        return {
            "text": self.text,
            "evidence": self.evidence,
            "kind": self.demand,
            "status": self.status,
            "passages": [{"card": passage.card.id, "text": passage.text} for passage in self.passages],
            "missing": self.missing,
            "months": self.months,
        }


def application_fit(vault: Vault, application_id: str) -> list[RequirementMatch]:
    cards = [*vault.cards.stories(), *vault.cards.background()]
    return posting_fit(application_id, vault.posting(application_id).read(), cards)


def posting_fit(application_id: str, posting: str, cards: Sequence[Card]) -> list[RequirementMatch]:
    """What is required, then what is preferred. A posting that names neither is judged by its duties."""
    if not posting.strip():
        raise GeodeError(t("fit.no_posting", id=application_id))
    matches = match_posting(posting, cards, date.today())
    asked = [match for demand in ("required", "preferred") for match in matches if match.demand == demand]
    return asked or matches


def match_posting(posting: str, cards: Sequence[Card], today: date) -> list[RequirementMatch]:
    """Every requirement and duty, in the posting's order. Only cards that are evidence count."""
    records = [passages for card in cards if card.is_evidence and (passages := _passages(card))]
    # Years that name no subject are years in the posting's trade.
    trade = trade_of(posting)
    return [_match(line, records, today, trade) for line in read_posting(posting)]


def is_career(story: Story) -> bool:
    return bool(story.employer) and not says("no_career", f"{story.employer} {story.my_role}")


def _passages(card: Card) -> list[CardPassage]:
    if isinstance(card, Story):
        texts = [(text, name == "technologies") for name in _OWN_WORK for text in _texts(card, name)]
    elif isinstance(card, Background) and card.kind == "employment":
        detail = without_private(card.detail)
        details = (span.of(detail) for span in split_sentences(detail))
        texts = [
            (text, False) for text in (", ".join(filter(None, (card.name, card.organisation, card.period))), *details)
        ]
    else:
        texts = [(text, kind == "skill") for kind, text in card.passages() if isinstance(card, Background)]
    told = ((without_private(text).strip(), is_list) for text, is_list in texts if not says("not_done", text))
    return [CardPassage(card, text, shown_by(text, is_list=is_list)) for text, is_list in told if text]


def _texts(story: Story, name: str) -> list[str]:
    if name == "technologies":
        return [", ".join(story.technologies)]
    return [line for text in story.texts_of(name) for line in text.split("\n")]


def _match(line: PostingLine, records: list[list[CardPassage]], today: date, trade: list[Need]) -> RequirementMatch:
    years, degrees = years_asked(line.text), degrees_in(line.text)
    matches = [_match_degree(line, min(degrees), records, today)] if degrees else []
    if years:
        least, subject = years
        matches.append(_match_years(line, least, (not degrees and needs_of(subject)) or trade, records, today))
    if len(matches) < 2:
        return matches[0] if matches else _match_needs(line, needs_of(line.text), records)
    degree, worked = matches
    is_either = says("either", line.text)
    missing = [] if is_either and (degree.evidence or worked.evidence) else degree.missing or worked.missing
    return RequirementMatch(*line, [*degree.passages, *worked.passages], missing, worked.months)


def _match_needs(line: PostingLine, needs: list[Need], records: list[list[CardPassage]]) -> RequirementMatch:
    ranked, shown = [], set()
    for record in records:
        met = {need for need in needs if _shows(record, need)}
        shown |= met
        whole = _terms(record)
        if options := [it for need in needs for it in need.options if need in met or it.is_touched_by(whole)]:
            asked = reduce(or_, options)
            passage = max(record, key=lambda it: (_named(asked, it), asked.shared_with(it.terms)))
            is_story, shared = isinstance(passage.card, Story), asked.shared_with(passage.terms)
            ranked.append(((len(met), min(_named(asked, passage), 2), is_story, shared), passage))
    missing = [need.text for need in needs if need not in shown]
    ranked.sort(key=lambda entry: entry[0], reverse=True)
    return RequirementMatch(*line, [passage for (met, *_), passage in ranked if met or missing], missing)


def _named(asked: Terms, passage: CardPassage) -> int:
    """The technologies asked for that it has. One that it names counts more than one that it implies."""
    shared = asked.technologies & passage.terms.technologies
    words = re.findall(r"[a-z0-9+#]+", passage.text.casefold())
    return len(shared) + 2 * sum(name.casefold() in words for name in shared)


def _terms(record: list[CardPassage]) -> Terms:
    return reduce(or_, (passage.terms for passage in record))


def _shows(record: list[CardPassage], need: Need) -> bool:
    """A card's technologies and subjects hold for all of it. Plain words must stand together in one passage."""
    whole = _terms(record)
    places = [Terms(whole.technologies, whole.subjects, passage.terms.words) for passage in record]
    return any(option.is_shown_by(terms) for option in need.options for terms in places)


def _match_years(
    line: PostingLine, years: float, needs: list[Need], records: list[list[CardPassage]], today: date
) -> RequirementMatch:
    """A job counts if it, or a story of that employer, shows what the years are asked in."""
    jobs = [record for record in records if _employer(record[0].card) is not None]
    counted, shown = [], set()
    for job in jobs:
        card = job[0].card
        same = [it for it in jobs if isinstance(card, Background) and _employer(it[0].card) == _employer(card)]
        record = [*job, *(passage for it in same for passage in it if isinstance(passage.card, Story))]
        if (met := {need for need in needs if _shows(record, need)}) or not needs:
            counted.append(card)
            shown |= met
    dated = [card for card in counted if isinstance(card, Story | Background) and read_period(card.period)]
    months = months_worked((card.period for card in dated), today).least
    if months < years * 12:
        return RequirementMatch(*line, [], [line.text], months)
    posts = {_employer(card) for card in dated if isinstance(card, Background)}
    named = [card for card in dated if isinstance(card, Background) or _employer(card) not in posts]
    passages = [CardPassage(card, f"{card.label}, {card.period}", shown_by("")) for card in named]
    return RequirementMatch(*line, passages, [need.text for need in needs if need not in shown], months)


def _employer(card: Card) -> str | None:
    """None for what is no job, such as a school project."""
    if isinstance(card, Background):
        return company_key(card.organisation) if card.kind == "employment" else None
    return company_key(card.employer) if isinstance(card, Story) and is_career(card) else None


def _match_degree(line: PostingLine, least: int, records: list[list[CardPassage]], today: date) -> RequirementMatch:
    asked = field_asked(line.text)
    near = []
    for passage, *_ in records:
        card = passage.card
        if not isinstance(card, Background) or card.kind != "education":
            continue
        if max(degrees_in(card.name) or degrees_in(passage.text), default=-1) >= least:
            period = read_period(card.period)
            is_studying = says("studying", passage.text) or (period and period.last >= today.year * 12 + today.month)
            if (not asked or asked.shared_with(passage.terms)) and (not is_studying or says("studying", line.text)):
                return RequirementMatch(*line, [passage])
            near.append(passage)
    return RequirementMatch(*line, near, [line.text])
