"""Markdown."""

import re
from collections.abc import Iterator
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from geode_tui.exchange.blocks import Block, bullet, heading, paragraph
from geode_tui.exchange.readers.lines import blocks_of, is_question, is_sentence
from geode_tui.exchange.readers.names import label_field, section_kind
from geode_tui.exchange.readers.source import Document
from geode_tui.exchange.readers.styled import Run, split_lines, styled_block
from geode_tui.exchange.readers.tables import table_blocks
from geode_tui.exchange.readers.web_page import html_blocks

_FRONT_MATTER = re.compile(r"\A\s{0,9}---[ ]*\n(?:[\w-]+:.*\n|[ \t#-].*\n|\n){1,150}?---[ ]*\n")
_ATTRIBUTES = re.compile(
    r"\{: ?[.#a-z][^{}\n]{1,60}\}|\{[#.][\w .#-]{1,60}\}[ \t]*$"
    r"|\{%[^{}\n]{1,200}%\}|\{\{ ?(?:site|page)\.[^{}\n]{1,80}\}\}"
    r"|^:{3,}(?: ?\{[^{}\n]{1,60}\}| ?[\w-]{1,30})?[ \t]*$",
    re.MULTILINE,
)
"""What only a site generator reads: `{:.no_toc}`, `{#top}`, `{% include photo.html %}`, `::: left`."""
_UNPARTED = re.compile(
    r"^(?: *<.*> *\n(?= *(?:[-*+] |#+ |\*\*))|[ \t]*[-*+] .*\n(?: *<br ?/?> *\n)?(?=\*\*))", re.MULTILINE
)
"""With no empty line after it, a tag would swallow the Markdown below, and a list's item the next title."""
_TIGHT_HEADING = re.compile(r"^(#{2,6})(?=[^\s#])", re.MULTILINE)
_SIDE_BY_SIDE = re.compile(r"</(?:span|div)> *(?=<(?:span|div)>)|(?<=[\w*)] )(?=<(?:span|div) [^<>]{0,80}right)")
_BOLD_TAG = re.compile(r"<(/?)(?:b|strong)>")
_STARS = re.compile(r"(?<!\*)\*\*(?!\*)")
_CODE = re.compile(r"[{};]$|^#| = ", re.MULTILINE)
_HTML_TAG = re.compile(
    r"</?(?:a|b|i|u|p|em|strong|span|div|img|sub|sup|font|code|kbd|mark|small|center|details|summary|svg|path|polygon)\b|<!--"
)


def read(document: Document) -> list[Block]:
    return markdown_blocks(document.text())


def markdown_blocks(text: str) -> list[Block]:
    # Indented text in a resume is a layout, not code.
    parser = MarkdownIt("commonmark").enable("table").disable("code")
    text = _TIGHT_HEADING.sub(r"\1 ", _ATTRIBUTES.sub("", _FRONT_MATTER.sub("", text)))
    text = _UNPARTED.sub(r"\g<0>\n", text)
    return list(_blocks(SyntaxTreeNode(parser.parse(_SIDE_BY_SIDE.sub("</span> | ", text))), 0))


def _blocks(parent: SyntaxTreeNode, depth: int) -> Iterator[Block]:
    for node in parent.children:
        if node.type == "heading" and depth > 1:
            yield bullet(_text(node), depth)
        elif node.type == "heading" and "\n" not in _text(node):
            yield heading(_text(node), int(node.tag[1]))
        elif node.type in ("paragraph", "heading"):
            yield from _paragraph(node, depth)
        elif node.type == "table":
            rows = [row.children for part in node.children for row in part.children]
            yield from table_blocks([{at: list(_lines(cell)) for at, cell in enumerate(row)} for row in rows])
        elif node.type == "html_block":
            yield from html_blocks(node.content, reads_tables=True)
        elif node.type == "fence":
            is_code = node.info.strip() not in ("", "text", "txt") or _CODE.search(node.content)
            yield from [paragraph(node.content)] if is_code else blocks_of(node.content)
        else:
            yield from _blocks(node, depth + (node.type == "list_item"))


def _paragraph(node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
    item = node.parent
    if not item or item.type != "list_item" or item.children[0] is not node:
        yield from (replace(it, is_apart=it.is_apart or not at) for at, it in enumerate(_lines(node)))
        return
    first, _, rest = _text(node).partition("\n")
    # `1. 지원 동기를 쓰세요` is a question above its answer, not an item of a list.
    if item.info and depth == 1 and (is_question(first) or section_kind(first)):
        yield from blocks_of(f"{item.info}. {first}\n\n{rest}")
        return
    # A line of its own under an item may hold the item's dates or a label.
    lines = [line for line in map(_labelled, split_lines(_runs(node))) if _joined(line).strip()]
    is_titled = bool(lines) and styled_block(lines[0]).bold
    is_title = is_titled and all(run.bold or not run.text.strip() for run in lines[0])
    text = "\n  ".join(map(_joined, lines)).replace("\n  ", "\n- ", is_title)
    for at, block in enumerate(blocks_of(f"- {text}")):
        yield replace(bullet(block.text, depth + bool(at)), bold=is_titled and not at)


def _lines(node: SyntaxTreeNode) -> Iterator[Block]:
    """One that opens in bold or is all in italics stands alone. The others may have been wrapped."""
    plain: list[str] = []
    for runs in split_lines(_runs(node)):
        block, first = styled_block(_labelled(runs)), next((run for run in runs if run.text.strip()), Run(""))
        is_led = first.bold and ":" not in block.text[: len(first.text) + 2]
        is_title = (block.bold or is_led) and (block.text == first.text.strip() or not is_sentence(block.text))
        if block.text and (is_title or (block.italic and len(block.text) < 100)):
            yield from blocks_of("\n".join(plain))
            yield replace(block, bold=is_title)
            plain = []
        else:
            plain.append(_joined(_labelled(runs)))
    yield from blocks_of("\n".join(plain))


def _labelled(line: list[Run]) -> list[Run]:
    """A label in bold gets the colon that it does without, and a definition loses its own."""
    first, *others = [run for run in line if run.text] or [Run("")]
    if first.bold and label_field(first.text) and (rest := _joined(others).lstrip(" :：|")):
        return [Run(f"{first.text.rstrip(':： ')}: {rest}")]
    return [first._replace(text=first.text.removeprefix(": ")), *others]


def _runs(parent: SyntaxTreeNode) -> list[Run]:
    """Stars that touch a Korean particle are not read as bold by CommonMark, though their writer meant them so."""
    runs: list[Run] = []
    is_tagged = is_starred = False
    leaves = [node for node in parent.walk() if node.token and node.type != "inline"]
    has_stars = sum(len(_STARS.findall(node.content)) for node in leaves if node.type == "text") % 2 == 0
    for node in leaves:
        kinds, above = set(), node.parent
        while above and above is not parent:
            kinds.add(above.type)
            above = above.parent
        text = "" if "image" in kinds else _own_text(node)
        if node.type == "html_inline" and (tag := _BOLD_TAG.fullmatch(node.content)):
            is_tagged = not tag[1]
        for at, piece in enumerate(_STARS.split(text) if has_stars and node.type == "text" else [text]):
            is_starred ^= at > 0
            runs.append(Run(piece, bold=is_tagged or is_starred or "strong" in kinds, italic="em" in kinds))
    return runs


def _own_text(node: SyntaxTreeNode) -> str:
    if node.type in ("softbreak", "hardbreak") or (node.type == "html_inline" and node.content.startswith("<br")):
        return "\n" if node.type == "softbreak" else "  \n"
    # Anything else in angle brackets, such as List<String>, is the writer's text.
    return (
        "" if node.type == "image" or (node.type == "html_inline" and _HTML_TAG.match(node.content)) else node.content
    )


def _joined(runs: list[Run]) -> str:
    return "".join(run.text for run in runs)


def _text(node: SyntaxTreeNode) -> str:
    return _joined(_runs(node))
