"""Labelled resumes: their format, and the tags that they give each line and word."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from geode_tui.exchange.blocks import Block
from geode_tui.exchange.resume_reading.tagger.tags import LINE_OUTPUTS, LINE_TAGS, LOOSE, NAMED, WORD_OUTPUTS
from geode_tui.model.finding import Span

UNKNOWN = -100
"""A target that the loss leaves out."""
_LINE = re.compile(r"(?:#(\d)|(-+))?(?:([\d.]+)p)?(B?)(I?)(\^?)(?:\+([\d.-]+))?> (.*)")


@dataclass
class Passage:
    kind: str
    keys: dict[str, str]
    blocks: list[Block] = field(default_factory=list)


@dataclass
class LabelledResume:
    name: str
    passages: list[Passage]

    @property
    def writer(self) -> str:
        return self.name.partition("--")[0][3:].lower()

    @property
    def blocks(self) -> list[Block]:
        return [block for passage in self.passages for block in passage.blocks]


def read_labelled(path: Path) -> Iterator[LabelledResume]:
    for text in re.split(r"(?m)^=== ", path.read_text(encoding="utf-8"))[1:]:
        name, *lines = filter(None, text.split("\n"))
        passages: list[Passage] = []
        for line in lines:
            if line.startswith("@ "):
                kind, *keys = (it.strip() for it in line[2:].split(";;"))
                passages.append(Passage(kind, {key: value for key, _, value in (it.partition("=") for it in keys)}))
            elif found := _LINE.fullmatch(line):
                passages[-1].blocks.append(_block(found))
            else:
                raise ValueError(f"{path.name}, {name}: neither a label nor a line: {line}")
        yield LabelledResume(name, passages)


def _block(found: re.Match[str]) -> Block:
    rank, depth, size, bold, italic, apart, indent, text = found.groups("")
    level = int(rank) if rank else len(depth) or 1
    look = float(size or 0), bool(bold), bool(apart), bool(italic), float(indent or 0)
    return Block("heading" if rank else "bullet" if depth else "paragraph", text, level, *look)


def line_targets(resume: LabelledResume) -> Iterator[list[int]]:
    """For each line, its number in each of `LINE_OUTPUTS`."""
    section = UNKNOWN
    for passage in resume.passages:
        is_told = passage.kind in LINE_OUTPUTS["kind"]
        kind = "experience" if is_told else passage.kind
        if kind == "section":
            of = passage.keys.get("of")
            section = LINE_OUTPUTS["section"].index(of if of in LINE_OUTPUTS["section"] else "other")
        head = int(passage.keys.get("head", len(passage.blocks))) if kind in NAMED else 0
        for at in range(len(passage.blocks)):
            part = "first" if kind in LOOSE or not at else "head" if at < head else "body"
            yield [
                LINE_TAGS.index((kind, part)),
                LINE_OUTPUTS["kind"].index(passage.kind) if is_told else UNKNOWN,
                section,
                ("under" in passage.keys) if is_told or kind == "employer" else UNKNOWN,
            ]


def word_targets(resume: LabelledResume, words: list[list[Span]]) -> Iterator[list[int]]:
    """For each word, its number in each of `WORD_OUTPUTS`, whether it opens its passage, and which of `EDGES` it is.

    Only the words of jobs and projects have labels.
    """
    lines = iter(words)
    for passage in resume.passages:
        spans = [next(lines) for _ in passage.blocks]
        texts = [span.of(block.text) for block, own in zip(passage.blocks, spans, strict=True) for span in own]
        is_told = passage.kind in LINE_OUTPUTS["kind"]
        names = _names(passage, texts) if is_told or passage.kind == "employer" else [UNKNOWN] * len(texts)
        tools = _tools(passage, texts) if is_told else [UNKNOWN] * len(texts)
        edges = [
            edge for name in ("title", "org", "role") for edge in _edges(passage.keys.get(name, ""), texts, names[0])
        ]
        for at, tags in enumerate(zip(names, tools, strict=True)):
            yield [*tags, not at, *(at in edge for edge in edges)]


def _edges(name: str, words: list[str], first_tag: int) -> list[set[int]]:
    """Where it may start, and where it may end. A name that cannot be found teaches nothing."""
    places = list(_places(name, words))[:2] if name else [range(1)]
    places *= first_tag != UNKNOWN
    return [{place[0] for place in places}, {place[-1] for place in places}]


def _names(passage: Passage, words: list[str]) -> list[int]:
    """A name is labelled where it first stands. Where it stands again, it may be taken or not."""
    tags = [0] * len(words)
    for name in ("dates", "title", "org", "role"):
        for piece in passage.keys.get(name, "").split(" ++ "):
            places = sorted(_places(piece, words), key=lambda it: any(tags[at] > 0 for at in it))
            for place in places[1:]:
                tags[place.start : place.stop] = [tags[at] or UNKNOWN for at in place]
            for at in places[0] if places else ():
                tags[at] = tags[at] if tags[at] > 0 else WORD_OUTPUTS["name"].index(name)
    return tags


def _tools(passage: Passage, words: list[str]) -> list[int]:
    tags = [0] * len(words)
    for tool in sorted(passage.keys.get("tools", "").split(", "), key=len):
        for place in _places(tool, words):
            tags[place.start : place.stop] = [1] + [2] * (len(place) - 1)
    return tags


def _places(phrase: str, words: list[str]) -> Iterator[range]:
    """The runs of words that spell it. A Korean word may go on with a particle."""
    wanted = re.sub(r"[\s|]", "", phrase).casefold()
    for start, first in enumerate(words):
        if not wanted or first[:1].casefold() != wanted[0]:
            continue
        spelt, end = "", start
        while end < len(words) and len(spelt) < len(wanted) and wanted.startswith(spelt):
            spelt, end = spelt + words[end].casefold().strip("|"), end + 1
        if spelt == wanted or (spelt.startswith(wanted) and not spelt[-1].isascii()):
            yield range(start, end)
