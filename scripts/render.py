"""Turn a Textual SVG, such as a snapshot, into a PNG with Hangul aligned: `python -m scripts.render IN.svg OUT.png`.

Rich sizes a run of text by its characters, not its cells, so each character is placed anew.
Needs the DejaVu Sans Mono and Noto Sans Mono CJK KR fonts (Debian: fonts-dejavu-core, fonts-noto-cjk).
"""

import html
import re
import sys
from pathlib import Path

import resvg_py
from rich.cells import cell_len

CELL_WIDTH = 12.2
_RUN = re.compile(r'<text class="([^"]+)" x="([\d.]+)" y="([\d.]+)" textLength="[\d.]+"[^>]*>([^<]*)</text>')
_WIDE = ' style="font-family:Noto Sans Mono CJK KR;font-size:22px"'


def _place_characters(run: re.Match[str]) -> str:
    x, placed = float(run[2]), []
    for character in html.unescape(run[4]):
        width = cell_len(character) * CELL_WIDTH
        attributes = f'class="{run[1]}" x="{x + width / 2:.1f}" y="{run[3]}" text-anchor="middle"'
        placed.append(f"<text {attributes}{_WIDE if width > CELL_WIDTH else ''}>{html.escape(character)}</text>")
        x += width
    return "".join(placed)


def to_png(svg: str) -> bytes:
    svg = re.sub(r"@font-face\s*\{[^}]*\}", "", svg).replace("Fira Code", "DejaVu Sans Mono")
    return bytes(resvg_py.svg_to_bytes(svg_string=_RUN.sub(_place_characters, svg)))


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(to_png(Path(sys.argv[1]).read_text(encoding="utf-8")))
