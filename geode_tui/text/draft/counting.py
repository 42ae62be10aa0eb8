"""The five counting rules."""

import unicodedata

from geode_tui.model.question import CountRule
from geode_tui.strings import t


def count(text: str, rule: CountRule = "chars", newline: int = 1) -> int:
    """The length of `text` as a portal would count it, with each line break weighing `newline`."""
    text = unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
    if rule == "words":
        return len(text.split())
    if rule == "chars_no_spaces":
        return len("".join(text.split()))
    breaks = text.count("\n") * newline
    text = text.replace("\n", "")
    if rule == "bytes_utf8":
        return len(text.encode(errors="replace")) + breaks
    if rule == "bytes_euckr":
        # By arithmetic: the codec takes 8 bytes for 똠 and rejects dashes and bullets.
        return 2 * len(text) - len(text.encode("ascii", errors="ignore")) + breaks
    return len(text) + breaks


def amount(size: int, rule: CountRule) -> str:
    """`size` with its unit, for people."""
    return t(f"structure.amount.{rule.partition('_')[0]}", count=size)


def rule_name(rule: CountRule, newline: int) -> str:
    """The counting rule in words, with the weight of a line break where that matters."""
    name = t(f"structure.rule.{rule}")
    return name if rule in ("words", "chars_no_spaces") else t("structure.rule.with_newline", rule=name, weight=newline)
