"""Shorter and plainer resumes made from a labelled one, since few public ones are as short or plain as a beginner's."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from geode_tui.exchange.blocks import PLAIN_SIZE, Block
from geode_tui.exchange.readers.tables import RECORD_LEVEL
from geode_tui.exchange.resume_reading.tagger.tags import LINE_OUTPUTS
from geode_tui.text.tokens import has_hangul
from training.resumes.labels import LabelledResume, Passage

_VAGUE_HEADINGS = (
    ("Other", "More", "Etc.", "Background", "Highlights", "My Story", "Earlier", "Selected", "Additional", "Xq"),
    ("기타", "그 외", "이력", "걸어온 길", "주요 사항", "해 온 일", "더 보기", "기록", "상세 내용", "쀍"),
)
"""The last of each stands for any word that the tagger has not met."""


def excerpt(resume: LabelledResume, random: Random) -> LabelledResume:
    sections = _runs(resume.passages, lambda passage: passage.kind == "section")
    share = random.choice((0.2, 0.4, 0.7))
    sections = [it for it in sections if random.random() < share * (1 + _is_told(it))] or [random.choice(sections)]
    if random.random() < 0.3:
        sections[1:] = random.sample(sections[1:], len(sections) - 1)
    longest = random.choice((1, 2, 3, 5, 8))
    passages = [_shortened(it, longest, random) for section in sections for it in _some_entries(section, random)]
    short = replace(resume, passages=passages)
    return restyled(short, random) if random.random() < 0.4 else short


def restyled(resume: LabelledResume, random: Random) -> LabelledResume:
    """The same lines, as another program or a less careful writer would have set them."""
    changes = random.sample([_plain, _sized, _without_bullets, _without_bold, _flat, _without_spacing], 2)
    passages = [replace(it, blocks=[changes[1](changes[0](block)) for block in it.blocks]) for it in resume.passages]
    return replace(resume, passages=[it for passage in passages for it in _misnamed(passage, random)] or passages)


def _misnamed(passage: Passage, random: Random) -> list[Passage]:
    """A section's heading may be missing, or be one that says nothing: its entries then show what they are."""
    if passage.kind != "section" or random.random() > 0.35:
        return [passage]
    names = _VAGUE_HEADINGS[has_hangul(passage.blocks[0].text)]
    return [replace(passage, blocks=[replace(passage.blocks[0], text=random.choice(names))])] * (random.random() < 0.8)


def _runs(passages: list[Passage], opens: Callable[[Passage], bool]) -> list[list[Passage]]:
    runs: list[list[Passage]] = []
    for passage in passages:
        if not runs or opens(passage):
            runs.append([])
        runs[-1].append(passage)
    return runs


def _is_told(passages: list[Passage]) -> bool:
    return any(it.kind in LINE_OUTPUTS["kind"] for it in passages)


def _some_entries(section: list[Passage], random: Random) -> list[Passage]:
    """A project stays under its employer, and a row under its table's header."""
    entries = _runs(section, lambda it: "under" not in it.keys and it.kind != "group")
    others = entries[1:]
    chosen = sorted(random.sample(range(len(others)), min(len(others), random.choice((1, 2, 2, 3, 5)))))
    return [it for entry in (entries[0], *(others[at] for at in chosen)) for it in entry[: random.randint(3, 6)]]


def _shortened(passage: Passage, longest: int, random: Random) -> Passage:
    """It keeps a line that tells something, which is what makes it an experience."""
    head = int(passage.keys.get("head", 1))
    telling = (at for at, it in enumerate(passage.blocks) if at >= head and len(it.text) > 25 and ":" not in it.text)
    end = next(telling, len(passage.blocks)) + random.randint(1, longest)
    return replace(passage, blocks=passage.blocks[:end])


def _plain(block: Block) -> Block:
    """As it would be pasted into a text file."""
    if block.kind == "heading" and block.level >= RECORD_LEVEL:
        return block
    if block.kind == "bullet":
        return Block("bullet", block.text, min(block.level, 2), PLAIN_SIZE)
    return Block("paragraph", block.text, 1, PLAIN_SIZE, is_apart=block.is_apart or block.kind == "heading")


def _sized(block: Block) -> Block:
    """As it would be printed."""
    if block.kind == "heading" and block.level < RECORD_LEVEL:
        return Block("paragraph", block.text, 1, max(20 - 2.5 * block.level, PLAIN_SIZE), bold=True, is_apart=True)
    return replace(block, size=block.size or PLAIN_SIZE)


def _without_bullets(block: Block) -> Block:
    """A browser draws its bullets, so a PDF's text lacks them."""
    indent = block.indent or 16.0 * block.level
    return replace(block, kind="paragraph", level=1, indent=indent) if block.kind == "bullet" else block


def _without_bold(block: Block) -> Block:
    return replace(block, bold=False, italic=False)


def _flat(block: Block) -> Block:
    return replace(block, indent=0, level=1 if block.kind == "bullet" else block.level)


def _without_spacing(block: Block) -> Block:
    return replace(block, is_apart=False, indent=0)
