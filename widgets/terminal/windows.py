"""The driver for Windows."""

import asyncio
import codecs
import ctypes
import sys
import time
from collections.abc import Iterable
from ctypes import wintypes

from textual import _time
from textual.drivers import win32
from textual.drivers.windows_driver import WindowsDriver

from geode_tui.widgets.terminal.common import KEY_REPORTING_REQUEST, KeyParser, Output, TerminalClosed

assert sys.platform == "win32"

_KEY_EVENT, _RESIZE_EVENT = 1, 4
_CTRL_C_EVENT = 0
_SECONDS_TO_CLOSE = 5
"""What Windows allows a program whose console is closing."""

# Textual's own holds a thread for each timer, from the few that saving and checking use. Some messages take them all.
_time.win_sleep = asyncio.sleep  # type: ignore[attr-defined, assignment]


class TerminalDriver(WindowsDriver):
    def start_application_mode(self) -> None:
        self._file = Output(sys.__stdout__)
        self._handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(self.on_console_event)
        win32.KERNEL32.SetConsoleCtrlHandler(self._handler, True)
        win32.EventMonitor = _ConsoleReader  # The driver offers no other way to choose it.
        super().start_application_mode()

    def close(self) -> None:
        win32.KERNEL32.SetConsoleCtrlHandler(self._handler, False)
        super().close()

    def write(self, data: str) -> None:
        if not KEY_REPORTING_REQUEST.fullmatch(data):
            super().write(data)

    def on_console_event(self, kind: int) -> bool:
        """Windows calls this in a thread of its own, and ends the process as soon as it returns."""
        if kind == _CTRL_C_EVENT:
            return False
        self.send_message(TerminalClosed())
        time.sleep(_SECONDS_TO_CLOSE)
        return True


class _ConsoleReader(win32.EventMonitor):
    def run(self) -> None:
        parser, decoder = KeyParser(), codecs.getincrementaldecoder("utf-16-le")("replace")
        console = win32.GetStdHandle(win32.STD_INPUT_HANDLE)
        records, count = (win32.INPUT_RECORD * 1024)(), wintypes.DWORD()
        while not self.exit_event.is_set():
            for event in parser.tick():
                self.process_event(event)
            if win32.wait_for_handles([console], 100) is None:
                continue
            if not win32.KERNEL32.ReadConsoleInputW(console, records, len(records), ctypes.byref(count)):
                self.process_event(TerminalClosed())
                return
            arrived = records[: count.value]
            for event in parser.feed(text) if (text := decoder.decode(typed_in(arrived))) else ():
                self.process_event(event)
            for record in arrived:
                if record.EventType == _RESIZE_EVENT:
                    size = record.Event.WindowBufferSizeEvent.dwSize
                    self.on_size_change(size.X, size.Y)


def typed_in(records: Iterable[win32.INPUT_RECORD]) -> bytes:
    """As UTF-16. An input method's text has no virtual key, and Textual drops such text while NumLock is on."""
    keys = (record.Event.KeyEvent for record in records if record.EventType == _KEY_EVENT)
    text = "".join(key.uChar.UnicodeChar for key in keys if key.bKeyDown)
    return text.replace("\0", "").encode("utf-16-le", "surrogatepass")
