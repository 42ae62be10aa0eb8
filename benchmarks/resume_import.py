"""How well resumes become cards: each NAME.EXT in a folder, against its NAME.gold.json. NAME starts with ko- or en-.

python -m benchmarks.resume_import FOLDER [--misses]

Labels: {"experiences": [{"kind": "job|project|activity", "names": [words, any of which identifies it in a title],
"employer": "", "role": "", "period": "2021.03~2022.06, 2021.03~, 2021 or empty", "tools": [names],
"text": [2 to 4 verbatim snippets of its body, from its first line to its last]}]}

usable: exactly one card, with the experience's text and no other's, a title that identifies it, and no wrong period.
exact: usable, with a clean title (no date, URL, label, bullet or sentence), and the role and tools wherever stated.
junk: cards that tell of no experience, as a share of all cards.
"""

import argparse
import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from geode_tui.exchange.readers import read_document
from geode_tui.exchange.resume_reading import read_resume
from geode_tui.model.cards import Story
from geode_tui.text.sentence.technologies import find_names

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
UNCLEAN = (
    r"(?:19|20)\d\d ?[./-] ?\d|\d\d\.\d\d|(?:19|20)\d\d ?[~–-]|\d+개월|(?i:\bpresent\b)|\d월",
    rf"\b(?:{'|'.join(MONTHS).title()})\w*\.? ?'?\d",
    r"https?:|www\.|github\.com|(?i:[\[(](?:link|github|code|demo|링크)[\])])",
    r"^(?:프로젝트 ?명?|회사 ?명?|기간|(?i:project|title|company|role|position)(?: name| title)?) ?\d* ?[:：]|:$",
    r"^(?:[-*•·▪■□◆▶○●#>]|\d{1,2}[.)] )|\||\*\*|[\ue000-\uf8ff\ufffd\U0001F300-\U0001FAFF]",
    r"…$|니다\.?$|^.{91,}$|^[A-Z][a-z]+ed (?:an?|the) ",
)


def fold(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKC", text).casefold() if char.isalnum() or char in "+#")


def prose(text: str) -> str:
    return fold(text).replace("#", "")


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold())


def holds(text: str, snippet: str, share: float = 0.85) -> bool:
    """Verbatim, or one of its ends and that share of its runs of four characters."""
    runs = [snippet[at : at + 4] for at in range(len(snippet) - 3)]
    is_anchored = len(runs) > 6 and (snippet[:6] in text or snippet[-6:] in text)
    return snippet in text or (is_anchored and sum(run in text for run in runs) >= share * len(runs))


def keeps(fields: str, snippet: str) -> bool:
    """Looser than `holds`, since a line may be divided among a card's fields."""
    pairs = sum(snippet[at : at + 2] in fields for at in range(len(snippet) - 1))
    return holds(fields, snippet, 0.5) or pairs >= 0.45 * len(snippet)


def has_wrong_period(card: Story, wanted: str) -> bool:
    """By the years and months that each names, without the product's reader of dates."""
    if not (text := card.period.casefold()):
        return False
    if not wanted:  # An employer's dates, inherited, are not wrong, nor are days with no year, which no label holds.
        return fold(text) in fold(card.origin) and bool(re.search(r"\d{4}|\d\d\.\d\d", text))
    numbers = {*map(int, re.findall(r"\d+", text)), *(at for at, month in enumerate(MONTHS, 1) if month in text)}
    ends = [(int(year), int(month or 0)) for year, month in re.findall(r"(\d{4})(?:\.(\d\d?))?", wanted)]
    is_vague = re.search("summer|spring|fall|winter|autumn|학기|반기", text)
    if not all({year, year % 100} & numbers and (not month or month in numbers or is_vague) for year, month in ends):
        return True
    years = [year for year, _ in ends]
    return any(it > 1900 and not min(years) <= it <= (9999 if wanted.endswith("~") else max(years)) for it in numbers)


def has_role(card: Story, wanted: str) -> bool:
    want, got = fold(wanted), fold(card.my_role)
    is_covered = want in got or sum(fold(word) in got for word in words(wanted)) * 2 >= len(words(wanted))
    return bool(got) and ((is_covered and len(got) <= len(want) + 25) or (got in want and len(got) * 3 >= len(want)))


def spellings(tool: str) -> set[str]:
    found = find_names(tool, True, any_case=True)
    return {fold(tool), *(fold(it.name) for it in found if it.is_known and len(found) == 1)}


def has_tool(tools: list[str], wanted: str) -> bool:
    pairs = [(want, got) for want in spellings(wanted) for tool in tools for got in spellings(tool)]
    return (bool(tools) and set(words(wanted)) <= set(words(" ".join(tools)))) or any(
        want == got or (min(len(want), len(got)) > 2 and (want in got or (got in want and len(got) * 2 >= len(want))))
        for want, got in pairs
    )


@dataclass
class Experience:
    """A label, and the cards that bear on it, by their numbers."""

    label: dict[str, Any]
    holders: dict[str, set[int]]  # Of each snippet.
    named: set[int]
    dated: set[int]  # Those with no wrong period.
    card: int | None = None
    splinters: list[int] = field(default_factory=list)


class Comparison:
    """The cards proposed for one resume, each given to an experience or called junk."""

    def __init__(self, path: Path, labels: list[dict[str, Any]]) -> None:
        blocks = read_document(str(path)).blocks
        resume = read_resume(blocks)
        self.cards = resume.stories
        self.jobs = [(entry.organisation, entry.period) for entry in resume.background if entry.kind == "employment"]
        self.whole = prose(" ".join(block.text for block in blocks))
        self.origins = [prose(card.origin) for card in self.cards]
        self.fields = [prose(" ".join(text for _, text in card.passages())) for card in self.cards]
        self.starts = [self.whole.find(origin[:60]) for origin in self.origins]
        self.experiences: list[Experience] = []
        self.taken: set[int] = set()
        self.junk: list[Story] = []
        for label in labels:
            self._match(label)
        for number in sorted(set(range(len(self.cards))) - self.taken):
            if owner := next(self._owners(number), None):
                owner.splinters.append(number)
            else:
                self.junk.append(self.cards[number])

    def _holders(self, snippet: str) -> set[int]:
        verbatim = {at for at, origin in enumerate(self.origins) if snippet in origin or snippet in self.fields[at]}
        return verbatim or {at for at, origin in enumerate(self.origins) if holds(origin, snippet)}

    def _match(self, label: dict[str, Any]) -> None:
        unmarked = (re.sub(r"\]\([^)]*\)?|<[^>]*>|#", "", text).lstrip("+ ") for text in label["text"])
        holders = {snippet: self._holders(snippet) for snippet in map(fold, unmarked) if snippet}
        names = [name for name in map(fold, label["names"]) if name]
        named = {at for at, card in enumerate(self.cards) if any(name in fold(card.title) for name in names)}
        dated = {at for at, card in enumerate(self.cards) if not has_wrong_period(card, label.get("period", ""))}
        held = Counter(at for numbers in holders.values() for at in numbers)
        best = max(held, key=lambda at: (held[at], at in named, at in dated, at not in self.taken, -at), default=None)
        number = best if holders else min(named - self.taken, default=None)
        self.experiences.append(Experience(label, holders, named, dated, number))
        if number is not None:
            self.taken.add(number)

    def _owners(self, number: int) -> Iterator[Experience]:
        """Whose part a spare card may be, surest first: by its text, by its place, then by its title."""
        for it in self.experiences:
            if any(number in holders and it.card not in holders for holders in it.holders.values()):
                yield it
        for it in self.experiences:
            spots = [self.whole.find(snippet) for snippet in it.holders if self.whole.count(snippet) == 1]
            within = {at for at, start in enumerate(self.starts) if spots and min(spots) < start < max(spots)}
            if number in within and not within & (self.taken - {it.card}):
                yield it
        named = [it for it in self.experiences if number in it.named]
        if len(named) == 1 and number in named[0].dated:
            card = self.cards[number]
            if not (named[0].label["kind"] == "project" and card.employer and fold(card.employer) in fold(card.title)):
                yield named[0]

    def faults(self, it: Experience) -> list[str]:
        """Why it is not usable, the gravest first."""
        if it.card is None:
            return ["no card" if any(holds(self.whole, text) for text in it.holders) else "no card (text not read)"]
        lost = [snippet for snippet, holders in it.holders.items() if it.card not in holders]
        others = [other for other in self.experiences if other is not it]
        foreign = [holders for other in others for text, holders in other.holders.items() if text not in it.holders]
        checks = {
            "split": bool(it.splinters),
            "lacks text (not read)": bool(lost) and not holds(self.whole, lost[0]),
            "lacks text": bool(lost),
            "lacks text (in origin only)": not all(keeps(self.fields[it.card], snippet) for snippet in it.holders),
            "mixed": {it.card} in foreign or any(other.card == it.card for other in others),
            "title": it.card not in it.named,
            "period": it.card not in it.dated,
        }
        return [reason for reason, fails in checks.items() if fails]

    def is_false_job(self, card: Story, label: dict[str, Any]) -> bool:
        got, want = fold(card.employer), fold(label.get("employer", ""))
        is_labelled = got in want or (bool(label.get("employer")) and want in got)
        is_job = got in fold(card.title) and (card.employer, card.period) in self.jobs
        return is_job and label["kind"] != "job" and not is_labelled


def flaws(card: Story, label: dict[str, Any]) -> list[str]:
    """Why a usable card is not exact."""
    is_unbalanced = any(card.title.count(left) != card.title.count(right) for left, right in ("()", "[]"))
    checks = {
        "unclean title": is_unbalanced or any(re.search(pattern, card.title) for pattern in UNCLEAN),
        "role": bool(label.get("role")) and not has_role(card, label["role"]),
        "tools": not all(has_tool(card.technologies, tool) for tool in label.get("tools", [])),
    }
    return [reason for reason, fails in checks.items() if fails]


def score(path: Path, labels: list[dict[str, Any]], show: bool) -> tuple[Counter[str], list[str]]:
    """The counts of one file, and the reasons for its misses."""
    counts, reasons = Counter(files=1, experiences=len(labels)), []
    try:
        found = Comparison(path, labels)
    except Exception as error:  # A crash of the importer is a miss like any other.
        print(f"{path.name} cannot be read: {error!r}")
        return counts, ["file not read"] * len(labels)
    counts.update(cards=len(found.cards), junk=len(found.junk))
    misses = [f"junk: {card.title!r}" for card in found.junk]
    for it in found.experiences:
        why, title = found.faults(it)[:1], None
        counts["usable"] += not why
        if it.card is not None:
            card, tools = found.cards[it.card], it.label.get("tools", [])
            why, title = why or flaws(card, it.label), card.title
            counts["false jobs"] += found.is_false_job(card, it.label)
            for tool in card.technologies:
                is_labelled = has_tool(tools, tool) or any(has_tool([tool], wanted) for wanted in tools)
                counts.update(tools=1, unlabelled=int(not is_labelled))
        counts["exact"] += not why
        reasons += why
        if why:
            misses.append(f"{', '.join(why)}: {it.label['names'][0]!r} → {title!r}")
    if show and misses:
        print(path.name, *misses, sep="\n  ")
    return counts, reasons


def share(counts: Counter[str], part: str, whole: str) -> str:
    return f"{counts[part] / max(counts[whole], 1):.1%} ({counts[part]}/{counts[whole]})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    totals, reasons = defaultdict[str, Counter[str]](Counter), Counter[str]()
    for path in sorted(options.folder.glob("*")):
        if (gold := path.with_suffix(".gold.json")).exists():
            counts, why = score(path, json.loads(gold.read_text(encoding="utf-8"))["experiences"], options.misses)
            reasons.update(why)
            for group in ("all", path.name[:2], path.suffix):
                totals[group].update(counts)
    if not totals:
        parser.error(f"{options.folder} holds no NAME.EXT beside a NAME.gold.json")
    for group in sorted(totals, key=lambda name: (name != "all", name.startswith("."), name)):
        counts = totals[group]
        usable, exact = share(counts, "usable", "experiences"), share(counts, "exact", "experiences")
        junk = share(counts, "junk", "cards")
        print(f"{group:6}{counts['files']:4} files: usable {usable}, exact {exact}, junk {junk}")
    print("reasons:", ", ".join(f"{reason} {count}" for reason, count in reasons.most_common()))
    print("projects taken for jobs:", totals["all"]["false jobs"])
    print("proposed tools that the labels lack:", share(totals["all"], "unlabelled", "tools"))


if __name__ == "__main__":
    main()
