"""Structure that is only typed: `■ Heading`, `- bullet`, and lines that were wrapped by hand or by the page."""

import re
from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile

from rich.cells import cell_len

from geode_tui.exchange.blocks import PLAIN_SIZE, Block, heading
from geode_tui.exchange.readers.names import label_field, section_kind, split_label
from geode_tui.exchange.readers.periods import find_period, split_period
from geode_tui.text import lexicon

LONGEST_TITLE = 80

# Word and Hancom draw their bullets from the private use area, or as a Ÿ or § of a symbol font.
# A PDF may not say what its bullet is at all.
BULLET = re.compile(
    r"[-*+–—Ÿ§∗]\s+|-(?=[^\W\d]|\d+[가-힣])|[oㅇ]\s+(?=[가-힣A-Z])|(?:[a-h]\)|[A-H]\.(?= [가-힣]))\s+(?:\| )?"
    r"|[⚫⚪◾◼•·ㆍ\u119e∙◦▪▫▸‣⁃●○⦁・✓✔➢➤↳➔➜❖⇒°\ufffd\ue000-\uf8ff][\s␣]*(?:\| )?"
)
_NUMBERED = re.compile(r"(?:(?:Q|문항|질문) ?\d{1,2}[.):]?\s*|\(?\d{1,2}[.)](?!\d|\s\d+(?![\dA-Za-z]))\s*|[①-⑳]\s*)")
_MARKED = re.compile(r"(?:(#{1,6})\s|([■▣◆▶►◈★◎])|[□◇▷])\s*")
_BRACKETED = re.compile(r"[\[【<〈《][^\[\]]{1,80}[\]】>〉》]|[“\"][^“”\"]{4,50}[”\"]")
_SENTENCE_END = re.compile(r"(?:(?<!\d)[.!?。]|[니었았였했한된있없이]다|[어아해세에예]요)[\"”')]?$")
_ABBREVIATION = re.compile(r"\b(?:(?i:Inc|Ltd|Llc|Pvt|Co|Corp|Lab|Univ)|[A-Z])\.$")
_GAP = re.compile(r"(?<=\S)(?: *\t\s*| {3,}| [-.·_]{4,} )(?=\S)")
_SPREAD_LABEL = re.compile(r"^[가-힣](?: (?:\| )?[가-힣])+(?![^\s:])")
_PHRASE_END = re.compile(r"[,|(\[·–—@\t\n]| - |  ")
_WRAPPED_FROM_WIDTH = 60
_RULE = " \t-=_─━ㅡ*—–"
_SLACK, _DEEPEST = 4, 8


class Nesting:
    """The lists that are open. One lies inside another if it is set further in, or as far in with another mark."""

    def __init__(self) -> None:
        self._open: list[tuple[float, int]] = []
        self._ranks: dict[str, int] = {}
        """The mark that came first is the outer one."""

    @property
    def depth(self) -> int:
        return len(self._open)

    def enter(self, indent: float, mark: str) -> int:
        # Each item may have an icon of its own.
        rank = self._ranks.setdefault(min(mark, "\ue000"), len(self._ranks))
        outer = [it for it in self._open if it[0] < indent - _SLACK or (it[0] < indent + 1 and it[1] < rank)]
        self._open = [*outer[:_DEEPEST], (indent, rank)]
        return self.depth

    def leave(self, indent: float) -> None:
        self._open = [it for it in self._open if it[0] < indent - _SLACK]


def is_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text[-4:]) is not None and not _ABBREVIATION.search(text[-7:])


def is_unfinished(text: str) -> bool:
    """Whether it ends in a comma, or in a word that no sentence ends in."""
    return any(lexicon.cue("resume.cues.unfinished", korean).search(text[-12:]) for korean in (True, False))


def is_question(text: str) -> bool:
    return any(lexicon.cue("resume.cues.question", korean).search(without_number(text)) for korean in (True, False))


def without_number(text: str) -> str:
    return text[found.end() :] if (found := _NUMBERED.match(text)) else text


def line_block(line: str, *, size: float = PLAIN_SIZE, bold: bool = False) -> Block:
    """One paragraph of a file that does not say what it is. Text that is set apart by a gap follows a `|`."""
    text = line.strip() if line.strip(_RULE) else ""
    if text[:1] >= "\ue000" and BULLET.match(text) and section_kind(text) and not label_field(text):
        text = text[1:].lstrip(" |")  # A section's icon.
    if found := BULLET.match(text):
        depth = 1 + (len(line) - len(line.lstrip()) > 1)
        return Block("bullet", " ".join(_with_bars(text[found.end() :]).split()), depth, size, bold)
    text = text if section_kind(text) or is_sentence(text) else _with_bars(text)
    if marked := _MARKED.match(text):
        text = text[marked.end() :]
        # A filled mark outranks a hollow one.
        return heading(text, len(marked[1])) if marked[1] else Block("paragraph", text, 1, size + bool(marked[2]), True)
    return Block("paragraph", text, 1, size, bold or _BRACKETED.fullmatch(text) is not None)


def _with_bars(text: str) -> str:
    """Korean forms spread a label's syllables out, which makes no cells of them."""
    return _SPREAD_LABEL.sub(lambda label: label[0].replace(" |", ""), _GAP.sub(" | ", text))


def opens_in_bold(runs: list[tuple[str, bool]]) -> bool:
    """Whether its first phrase is bold, as in a title with its dates, and not just a label or a word."""
    plain = "".join(text for text, _ in takewhile(lambda run: not run[1], runs))
    if is_dateline(plain):  # The name may follow its dates.
        runs = list(dropwhile(lambda run: not run[1], runs))
    bold = "".join(text for text, _ in takewhile(lambda run: run[1] or not any(map(str.isalnum, run[0])), runs))
    rest = "".join(text for text, _ in runs)[len(bold) :]
    ends_phrase = _PHRASE_END.search(bold[-2:] + rest[:3]) or find_period(rest) or not rest.strip()
    return any(map(str.isalnum, bold)) and bool(ends_phrase) and not (rest.strip() and ":" in bold[-2:] + rest[:2])


def opens_block(line: str) -> bool:
    text = line.strip()
    marks = (BULLET, _MARKED, _NUMBERED)
    return any(mark.match(text) for mark in marks) or bool(_BRACKETED.fullmatch(text) or split_label(text)[0])


def blocks_of(text: str) -> list[Block]:
    """Each line as a block, apart from those that carry on a full line."""
    typed = text.split("\n")
    lines = [re.sub(r"^\t+", "    ", line.rstrip()) for line in typed]
    full = min(max(map(cell_len, lines), default=0) * 0.8, 70)
    joined: list[list[str]] = []
    for previous, as_typed, line in zip(["", *lines], ["", *typed], lines, strict=False):
        wrapped = max(_WRAPPED_FROM_WIDTH, full) <= cell_len(previous) <= 130 and not is_sentence(previous)
        hangs = line[:1] == " " and previous.strip() and BULLET.match(joined[-1][0].strip())
        stands_alone = opens_block(line) or section_kind(line) or is_dated(line) or is_dated(previous)
        # Two spaces end a line on purpose, as in Markdown.
        stands_alone = stands_alone or (as_typed.endswith("  ") and not _is_cut_short(previous, line.strip()))
        if line.strip(_RULE) and (hangs or wrapped) and not stands_alone:
            joined[-1].append(line.strip())
        else:
            joined.append([line])
    blocks = [line_block(" ".join(parts)) for parts in joined]
    return [replace(it, is_apart=not above.text) for above, it in pairwise([*blocks[:1], *blocks]) if it.text]


def _is_cut_short(line: str, following: str) -> bool:
    return is_unfinished(line) or (
        not is_sentence(line) and (following[:1].islower() or following[:1] == "(" or is_sentence(following))
    )


def is_dated(line: str) -> bool:
    """Whether it begins or ends with its dates, as an entry's first lines do, or sets them apart."""
    text = line.strip()
    found = find_period(text)
    if not found or (is_sentence(text) and found.end() < len(text) - 2):
        return False
    return found.start() < 2 or found.end() > len(text) - 12 or any(mark in text for mark in "|(·")


def is_dateline(text: str) -> bool:
    """Dates, with no more than a mark or a short word."""
    period, rest = split_period(text)
    return bool(period) and len(rest) < 5
