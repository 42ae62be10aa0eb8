import io
import json
import struct
import subprocess
import sys
import unicodedata
import zlib

import pytest
from hwpx.hwp5 import cfb
from PIL import Image
from pypdf import PdfWriter
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from geode_tui.commands.dispatch import execute
from geode_tui.commands.spec import Run
from geode_tui.errors import GeodeError
from geode_tui.exchange.archives import MAX_TAGS, MAX_UNPACKED_BYTES, OLE_MAGIC
from geode_tui.exchange.blocks import paragraph
from geode_tui.exchange.readers import styled
from geode_tui.exchange.readers.markdown import markdown_blocks
from geode_tui.exchange.readers.tables import table_blocks
from geode_tui.exchange.readers.web_page import html_blocks
from tests.exchange import files
from tests.exchange.files import SAMPLES, members_of, write, zipped

BINARY = ["docx", "pdf", "hwp", "hwpx"]


@pytest.mark.parametrize("suffix", BINARY)
def test_each_format_gives_the_same_cards_from_text_and_tables(geode, tmp_path, suffix):
    project, job = geode("import", files.resume(tmp_path, suffix)).data["cards"]
    assert (project["title"], project["period"]) == ("동아리 예약 서비스", "2025.03 ~ 2025.06")
    assert project["actions"] == ["복합 인덱스를 추가"]
    assert [result["text"] for result in project["results"]] == ["조회 시간을 1.2초에서 0.3초로 단축"]
    assert (job["title"], job["period"], job["my_scope"]) == ("한빛랩", "2025.07~2025.12", "정산 배치 개발")


@pytest.mark.parametrize("suffix", BINARY)
def test_content_beats_a_wrong_name_and_text_stores_nothing(geode, vault, tmp_path, suffix):
    renamed = write(tmp_path, "download", files.resume(tmp_path, suffix).read_bytes())
    assert "정산 배치 개발" in geode("import", renamed, "--text").text
    assert not vault.exists


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949", "decomposed"])
def test_text_is_read_as_windows_and_macos_save_it(geode, tmp_path, encoding):
    text = (SAMPLES / "essay.txt").read_text(encoding="utf-8").replace("\n", "\r\n")
    data = unicodedata.normalize("NFD", text).encode() if encoding == "decomposed" else text.encode(encoding)
    assert [card["title"] for card in geode("import", write(tmp_path, "a.txt", data)).data["cards"]] == [
        "명세부터 다시 맞추다"
    ]


def test_a_docx_text_box_is_read_once_and_deleted_text_not_at_all(geode, tmp_path):
    parts = members_of(files.word())
    box = "<w:txbxContent><w:p><w:r><w:t>상자 글</w:t></w:r></w:p></w:txbxContent>"
    added = (
        f"<w:p><w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
        "</mc:AlternateContent></w:r><w:del><w:r><w:t>지운 글</w:t></w:r></w:del>"
        "<w:ins><w:r><w:t>넣은 글</w:t></w:r></w:ins></w:p>"
    )
    parts["word/document.xml"] = parts["word/document.xml"].replace(b"<w:body>", f"<w:body>{added}".encode())
    text = geode("import", write(tmp_path, "a.docx", zipped(parts)), "--text").text
    assert [text.count(piece) for piece in ("상자 글", "지운 글", "넣은 글")] == [1, 0, 1]


def test_a_pdf_loses_its_wrapping_and_the_false_space_after_a_number(geode, tmp_path):
    first, second = "가" * 20 + " " + "나" * 20 + " ", "다" * 20 + " " + "라" * 18 + " 만들"
    rows = [[(60, first)], [(60, second)], [(60, "었습니다.")], [(60, "12"), (80, "분으로 단축")]]
    text = geode("import", write(tmp_path, "a.pdf", files.pdf(rows)), "--text").text
    assert text == f"{first}{second}었습니다.\n\n12분으로 단축"


def test_notion_pages_are_read_from_the_zip_inside_the_zip(geode, tmp_path):
    page = "# 학식 알림 봇\n\n기간: 2024.09 ~ 2024.11\n태그: 개인\n\n<aside>\n💡 메모\n</aside>\n\n- 식단 파서를 작성\n"
    inner = zipped({f"포트폴리오 {'a' * 32}/봇 {'b' * 32}.md": page, "__MACOSX/._x.md": b"\0\5", "a.png": b"\x89PNG"})
    (card,) = geode("import", write(tmp_path, "Export.zip", zipped({"Part-1.zip": inner}))).data["cards"]
    assert (card["title"], card["period"]) == ("학식 알림 봇", "2024.09 ~ 2024.11")
    assert "식단 파서를 작성" in card["actions"]


def scanned_pdf(text=""):
    output = io.BytesIO()
    canvas = Canvas(output)
    if text:
        canvas.drawString(60, 700, text)
        canvas.showPage()
    canvas.drawImage(ImageReader(Image.new("L", (8, 8))), 0, 0)
    canvas.save()
    return output.getvalue()


def hwp_with(folder, change):
    streams = dict(cfb.read_all_streams(cfb.CompoundFile(files.hancom(folder / "base.hwp"))))
    return cfb.build_compound_file(list((streams | change(streams)).items()))


def flagged(bit):
    return lambda old: {"FileHeader": old["FileHeader"][:36] + struct.pack("<I", 1 | 1 << bit) + old["FileHeader"][40:]}


def many_pages(_):
    writer, output = PdfWriter(), io.BytesIO()
    for _ in range(201):
        writer.add_blank_page(10, 10)
    writer.write(output)
    return output.getvalue()


def word_with(content):
    return zipped(members_of(files.word()) | {"word/document.xml": content})


REFUSED = {
    "scan.pdf": ("scanned", lambda _: scanned_pdf()),
    "photo.jpg": ("scanned", lambda _: b"\xff\xd8\xff\xe0" + bytes(20)),
    "locked.pdf": ("encrypted", lambda _: files.pdf(encrypt="secret")),
    "locked.docx": ("encrypted", lambda _: OLE_MAGIC + "EncryptedPackage".encode("utf-16-le")),
    "locked.hwp": ("encrypted", lambda folder: hwp_with(folder, flagged(1))),
    "distribution.hwp": ("encrypted", lambda folder: hwp_with(folder, flagged(2))),
    "locked.hwpx": (
        "encrypted",
        lambda _: zipped({"Contents/section0.xml": "x", "META-INF/manifest.xml": "<encryption-data/>"}),
    ),
    "cut.pdf": ("damaged", lambda _: files.pdf()[:400]),
    "cut.docx": ("damaged", lambda _: files.word()[:4000]),
    "cut.hwp": ("damaged", lambda folder: files.hancom(folder / "a.hwp")[:700]),
    "cut.hwpx": ("damaged", lambda folder: files.hancom(folder / "a.hwpx")[:700]),
    "words.docx": ("damaged", lambda _: b"only words"),
    "cut.json": ("line 2", lambda _: b'{"basics":\n'),
    "other.json": ("not a JSON Resume", lambda _: b"[1]"),
    "old.doc": ("older format", lambda _: OLE_MAGIC + bytes(600)),
    "empty.pdf": ("is empty", lambda _: b""),
    "blank.txt": ("no text", lambda _: b" \n"),
    "tracker.csv": ("apply import", lambda _: b"a,b"),
    "long.txt": ("500,000 characters", lambda _: b"a" * 500_001),
    "lines.md": ("20,000 lines", lambda _: b"- a\n" * 20_001),
    "comments.html": ("too large", lambda _: b"<!--" * 1000),
    "records.hwp": ("too large", lambda at: hwp_with(at, lambda _: {"DocInfo": zlib.compress(bytes(10**6))[2:]})),
    "long.pdf": ("200 pages", many_pages),
    "bomb.docx": ("too large", lambda _: word_with(b" " * (MAX_UNPACKED_BYTES + 1))),
    "tags.docx": ("too large", lambda _: word_with(b"<a/>" * (MAX_TAGS + 1))),
    "entities.docx": ("too large", lambda _: word_with(b'<!DOCTYPE a [<!ENTITY b "c">]><a/>')),
    "bomb.zip": ("too large", lambda _: zipped({"a.md": b" " * (MAX_UNPACKED_BYTES + 1)})),
    "bomb.hwp": (
        "too large",
        lambda at: hwp_with(at, lambda _: {"BodyText/Section0": zlib.compress(bytes(10**7))[2:]}),
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(geode, vault, tmp_path, name):
    cause, build = REFUSED[name]
    with pytest.raises(GeodeError) as refusal:
        geode("import", write(tmp_path, name, build(tmp_path)))
    assert cause in str(refusal.value).replace(str(tmp_path / name), "")
    assert not vault.exists


def test_a_scanned_page_among_others_is_named(geode, tmp_path):
    reply = geode("import", write(tmp_path, "a.pdf", scanned_pdf("Some text")), "--text")
    assert (reply.text, reply.warnings) == ("Some text", ["These pages are only pictures, and were not read: 2."])


def test_reading_shows_progress_and_stops_when_cancelled(vault, tmp_path):
    run, shown = Run(vault.home), []
    run.progress = lambda line: (shown.append(line), "page" in line and run.cancelled.set())
    with pytest.raises(GeodeError, match="Cancelled"):
        execute(run, ["import", str(files.resume(tmp_path, "pdf"))])
    assert "Reading page 1 of 1" in shown
    assert not vault.exists


def test_no_heavy_library_loads_before_its_format_is_used():
    script = (
        "import sys; from geode_tui.cli import main; main(['help']); main(['import', sys.argv[1]]);"
        "main(['apply', 'import', sys.argv[2]]);"
        "print(sys.modules.keys() & {'pypdf', 'docx', 'hwpx', 'openpyxl', 'reportlab', 'anthropic'})"
    )
    words = [sys.executable, "-c", script, SAMPLES / "resume.md", SAMPLES / "tracker.csv"]
    assert subprocess.run(words, capture_output=True, text=True, check=True).stdout.endswith("set()\n")


POSTING = "결제 서버를 함께 만들 개발자를 찾습니다. " * 10


def test_a_saved_page_gives_its_text_and_address_without_scripts_or_menus(geode, tmp_path):
    html = (
        "<!-- saved from url=(0021)https://example.com/7 --><title>제목</title><nav>메뉴</nav><script>x='<p>'</script>"
        "<h2>자격 요건</h2><ul><li><p>Java &amp; <b>SQL</b></p></ul><p>끝"
    )
    geode("apply", "add", "한빛페이", "백엔드")
    data = geode("apply", "posting", "A001", "--from", write(tmp_path, "a.html", html.encode("cp949"))).data
    assert (data["text"], data["source"]) == ("자격 요건\n\n- Java & SQL\n\n끝", "https://example.com/7")


def test_a_page_saved_as_one_file_includes_its_frames(geode, tmp_path):
    frame = "--b\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n<p>{}</p>\n"
    head = 'Snapshot-Content-Location: https://example.com/7\nContent-Type: multipart/related; boundary="b"\n\n'
    page = write(tmp_path, "a.mhtml", head + frame.format("Acme") + frame.format("=EA=B0=80") + "--b--\n")
    assert geode("import", page, "--text").text == "Acme\n\n가"


def test_a_page_that_states_its_posting_as_data_is_read_from_that(geode, tmp_path):
    stated = json.dumps({"@graph": [{"@type": "JobPosting", "title": "백엔드", "description": f"<p>{POSTING}</p>"}]})
    page = write(tmp_path, "a.html", f'<script type="application/ld+json">{stated}</script><p>로그인</p>')
    assert geode("import", page, "--text").text == f"백엔드\n\n{POSTING.strip()}"


def test_a_posting_that_is_only_a_picture_is_named_and_the_old_one_stays(geode, vault, tmp_path):
    geode("apply", "add", "한빛페이", "백엔드")
    geode("apply", "posting", "A001", "--from", write(tmp_path, "a.txt", POSTING))
    with pytest.raises(GeodeError, match="picture"):
        geode("apply", "posting", "A001", "--from", write(tmp_path, "a.html", "<body><img src='a.png'></body>"))
    assert vault.posting("A001").read() == POSTING.strip()


@pytest.mark.parametrize(
    ("markdown", "lines"),
    [
        ("- 잠금 구현\n**물결 정산**\n- 배치 개발", ["잠금 구현", "물결 정산", "배치 개발"]),
        ("- 결제 화면 개발  \n  정산 배치 운영", ["결제 화면 개발", "정산 배치 운영"]),
        ("- 결제 화면을  \n  새로 만듦", ["결제 화면을 새로 만듦"]),
        ('<div markdown="1">\n- **물결**\n  - 배치 개발\n</div>', ["물결", "배치 개발"]),
        ("::: {#left}\n물결 [보기]({% post_url a %}){:.link}\n:::\n{% include a.html %}", ["물결 보기"]),
        ("<table><tr><td>기간</td><td>2021.03</td></tr></table>", ["기간: 2021.03"]),
        ("\u119e품질 관리\n\u119e공정 개선", ["품질 관리", "공정 개선"]),
    ],
)
def test_markdown_gives_the_lines_that_its_page_shows(markdown, lines):
    assert [block.text for block in markdown_blocks(markdown)] == lines


def test_a_sections_name_parts_from_the_line_beside_it():
    paragraphs = styled.Paragraphs()
    paragraphs.add([styled.Run("EXPERIENCE:\t", bold=True), styled.Run("Oat Mill, Reno")])
    assert [(it.text, it.bold) for it in paragraphs.blocks] == [("EXPERIENCE:", True), ("Oat Mill, Reno", False)]


def test_a_name_written_down_its_cell_is_one_word():
    row = {0: list(map(paragraph, "병역사항")), 1: [paragraph("육군 병장")]}
    assert table_blocks([row])[0].text.startswith("병역사항")


def test_labels_that_only_their_style_parts_stay_apart_and_a_heading_keeps_its_button():
    labels = "".join(f'<span class="badge badge-light">{name}</span>' for name in ("Java", "Spring Boot", "Redis"))
    blocks = html_blocks(f"<h3><button>자리요</button></h3><p>기술{labels}</p><button>닫기</button>")
    assert [block.text for block in blocks] == ["자리요", "기술 | Java, Spring Boot, Redis"]
