"""The driver for Linux and macOS."""

import codecs
import os
import select
import signal
import sys
from contextlib import suppress

from textual.drivers.linux_driver import LinuxDriver

from geode_tui.widgets.terminal.common import KEY_REPORTING_REQUEST, KeyParser, Output, TerminalClosed


class TerminalDriver(LinuxDriver):
    def start_application_mode(self) -> None:
        self._file = Output(sys.__stderr__)  # type: ignore[assignment, arg-type]
        for number in (signal.SIGTERM, signal.SIGHUP):
            self._loop.add_signal_handler(number, self.send_message, TerminalClosed())
        super().start_application_mode()  # type: ignore[no-untyped-call]
        if self._writer_thread:
            self._writer_thread._queue.maxsize = 0  # A terminal that has stopped reading must not stop the saving.

    def suspend_application_mode(self) -> None:
        """All is saved, and the app answers no signal while it waits for the editor. A hang-up may simply end it."""
        self._loop.remove_signal_handler(signal.SIGHUP)
        super().suspend_application_mode()

    def write(self, data: str) -> None:
        if not KEY_REPORTING_REQUEST.fullmatch(data):
            super().write(data)

    def run_input_thread(self) -> None:
        """Textual's own spins at the end of input, and fails on a byte that is not UTF-8."""
        parser, decoder = KeyParser(), codecs.getincrementaldecoder("utf-8")("replace")
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], 0.1)[0]:
                if not (data := self._read()):
                    self.send_message(TerminalClosed())
                    return
                # An empty text would tell the parser that the input has ended.
                for event in parser.feed(text) if (text := decoder.decode(data)) else ():
                    self.process_message(event)
            for event in parser.tick():
                self.process_message(event)

    def _read(self) -> bytes:
        with suppress(OSError):
            return os.read(self.fileno, 4096)
        return b""
