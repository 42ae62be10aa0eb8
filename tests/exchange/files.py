"""Documents in each binary format, built from the same fictional resume."""

import io
import zipfile
from pathlib import Path

import docx
from hwpx import HwpxDocument
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

SAMPLES = Path(__file__).parent / "samples"
LINES = [
    "■ 프로젝트",
    "동아리 예약 서비스 (2025.03 ~ 2025.06)",
    "- 복합 인덱스를 추가",
    "- 조회 시간을 1.2초에서 0.3초로 단축",
]
TABLE = [["근무기간", "회사명", "담당업무"], ["2025.07~2025.12", "한빛랩", "정산 배치 개발"]]


def word(lines=LINES, table=TABLE):
    document, output = docx.Document(), io.BytesIO()
    for line in lines:
        document.add_paragraph(line.removeprefix("- "), "List Bullet" if line.startswith("- ") else None)
    grid = document.add_table(len(table), len(table[0]))
    for row, cells in enumerate(table):
        for column, text in enumerate(cells):
            grid.cell(row, column).text = text
    document.save(output)
    return output.getvalue()


def hancom(path):
    document = HwpxDocument.new()
    for line in LINES:
        document.add_paragraph(line)
    grid = document.add_table(len(TABLE), len(TABLE[0]))
    for row, cells in enumerate(TABLE):
        for column, text in enumerate(cells):
            grid.set_cell_text(row, column, text)
    document.save_to_path(str(path))
    return path.read_bytes()


def pdf(rows=None, **options):
    """Each row is a list of (x, text), placed as a word processor would."""
    rows = rows or [[(60, line)] for line in LINES] + [list(zip((60, 200, 300), row, strict=True)) for row in TABLE]
    pdfmetrics.registerFont(UnicodeCIDFont("HYGothic-Medium"))
    output = io.BytesIO()
    canvas = Canvas(output, **options)
    canvas.setFont("HYGothic-Medium", 11)
    for number, row in enumerate(rows):
        for x, text in row:
            canvas.drawString(x, 780 - 16 * number, text)
    canvas.save()
    return output.getvalue()


def zipped(members):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return output.getvalue()


def members_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write(folder, name, content):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def resume(folder, suffix):
    path = folder / f"resume.{suffix}"
    return write(folder, path.name, hancom(path) if "hwp" in suffix else {"docx": word, "pdf": pdf}[suffix]())
