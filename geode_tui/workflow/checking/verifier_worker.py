"""The verifier's child process: evidence and sentences in, their readings out."""

import os
import sys
from collections.abc import Callable
from typing import Any

from geode_tui.verifier import files
from geode_tui.workflow.checking.child_process import serve


def _load() -> Callable[[Any], list[Any]]:
    # Half the cores stay free for the screen. BLAS reads this when numpy is imported.
    os.environ.setdefault("OMP_NUM_THREADS", str(min(4, (os.cpu_count() or 2) // 2) or 1))
    if sys.platform != "win32":  # Windows favours the foreground by itself.
        os.nice(5)
    from geode_tui.verifier.model import Model

    if damaged := files.damaged():
        raise ValueError(f"wrong checksum: {', '.join(damaged)}")
    model = Model(files.folder())
    return lambda request: model.read(*request)


if __name__ == "__main__":
    serve(_load)
