"""Opening a zip file, which DOCX, HWPX, XLSX and Notion's export all are, without trusting its sizes."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from geode_tui.errors import GeodeError
from geode_tui.strings import t

ZIP_MAGIC = b"PK\x03\x04"
OLE_MAGIC = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
MAX_UNPACKED_BYTES = 30_000_000
MAX_MEMBERS = 5_000
MAX_TAGS = 1_000_000
"""A parsed element takes about 40 times the room of a short tag, so bytes alone do not bound the memory."""

_XML_PARTS = (".xml", ".rels", ".hpf", "mimetype")


class TooComplexError(Exception):
    """From a parser that does not know its file's name. `reading` words it."""


@contextmanager
def reading(name: str, kind: str) -> Iterator[None]:
    """Report whatever a parser raises on a broken file as damage."""
    try:
        yield
    except GeodeError:
        raise
    except (TooComplexError, MemoryError) as error:
        raise too_large(name) from error
    except Exception as error:
        raise GeodeError(t("imports.damaged", path=name, kind=kind)) from error


def too_large(name: str) -> GeodeError:
    return GeodeError(t("imports.unpacks_too_large", path=name))


def refuse_old_office(data: bytes, name: str) -> None:
    """Office keeps both its older formats and its password-protected files in one kind of container."""
    if data.startswith(OLE_MAGIC):
        protected = "EncryptedPackage".encode("utf-16-le") in data
        raise GeodeError(t("imports.encrypted" if protected else "imports.old_office", path=name))


class Archive:
    """Use it inside `reading`. All that is read from it counts against one allowance."""

    def __init__(self, data: bytes, name: str, allowance: int = MAX_UNPACKED_BYTES) -> None:
        self._name = name
        if data.count(b"PK\x01\x02") > MAX_MEMBERS:
            raise too_large(name)
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._allowance = allowance
        self.names = [member for member in self._zip.namelist() if not member.startswith("__MACOSX/")]

    def read(self, member: str) -> bytes:
        info = self._zip.getinfo(member)
        if info.flag_bits & 1:
            raise GeodeError(t("imports.encrypted", path=self._name))
        self._allowance -= info.file_size
        # Only deflate can be told when to stop.
        if self._allowance < 0 or info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise too_large(self._name)
        with self._zip.open(info) as file:
            return file.read(info.file_size)

    def xml_only(self) -> io.BytesIO:
        """A copy that is safe to hand to a library: the XML parts, measured, and every other part emptied."""
        output, tags = io.BytesIO(), 0
        with zipfile.ZipFile(output, "w") as copy:
            for member in dict.fromkeys(self.names):
                content = self.read(member) if member.lower().endswith(_XML_PARTS) else b""
                tags += content.count(b"<")
                if tags > MAX_TAGS or b"<!ENTITY" in content:
                    raise too_large(self._name)
                copy.writestr(member, content)
        return output
