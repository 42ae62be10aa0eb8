"""Every rule of every gate, as data. `rules.toml` is the table, and docs/gates.md is generated from it."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from geode_tui.model.finding import Finding, Gate, Source, Span


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    gate: Gate
    level: Literal["block", "ask", "doubt", "advice"]
    """An ask stands whatever the verifier says. A doubt is an ask that the verifier may quiet."""
    example: dict[str, Any]
    """A `draft` that breaks the rule, with the `story` that it cites and any other keys of its case."""

    def finding(
        self,
        span: Span,
        message: str,
        fix: str,
        *,
        replacement: str | None = None,
        nearest: Source | None = None,
        subject: str = "",
    ) -> Finding:
        severity: Literal["block", "warn"] = "block" if self.level == "block" else "warn"
        return Finding(self.gate, severity, span, message, fix, replacement, nearest, subject, self.name)


RULES = {
    name: Rule(name, Gate(gate), row.pop("level"), row)
    for gate, rows in tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")).items()
    for name, row in rows.items()
}
