"""The screen, a folder per pane."""

import os
import sys

# Textual reads this on import. With Kitty key reporting on, terminals drop or garble input-method text.
# The Windows driver asks for the protocol regardless, and the flag would make it drop the keys.
if sys.platform != "win32":
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
