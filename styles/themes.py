"""The dark and light themes. Status colours are variables, since Textual remaps named colours."""

from textual.theme import Theme


def _variables(dim: str, blue: str, yellow: str, green: str, red: str, *, line: str, selected: str) -> dict[str, str]:
    return {
        "status-draft": dim,
        "status-applied": blue,
        "status-interview": yellow,
        "status-offer": green,
        "status-rejected": red,
        "dim": dim,
        "line": line,
        "block-cursor-background": selected,
        "block-cursor-blurred-background": f"{selected} 45%",
        "block-cursor-text-style": "bold",
        "input-selection-background": selected,
        "scrollbar": line,
    }


DARK = Theme(
    name="geode-dark",
    dark=True,
    primary="#b79cf5",
    accent="#b79cf5",
    foreground="#e4e2ec",
    background="#17161d",
    surface="#1f1e28",
    panel="#2b2937",
    success="#7fd39a",
    warning="#ebc66b",
    error="#ff7b72",
    variables=_variables("#9b98ab", "#79b8ff", "#ebc66b", "#7fd39a", "#ff7b72", line="#4a475c", selected="#40375f")
    | {"block-cursor-foreground": "#ffffff"},
)

LIGHT = Theme(
    name="geode-light",
    dark=False,
    primary="#5f3dc4",
    accent="#5f3dc4",
    foreground="#22202b",
    background="#fbfafd",
    surface="#f3f1f8",
    panel="#e5e1ef",
    success="#17703a",
    warning="#855c00",
    error="#c0261f",
    variables=_variables("#646076", "#0b5cc4", "#855c00", "#17703a", "#c0261f", line="#b5b0c6", selected="#ddd3fa")
    | {"block-cursor-foreground": "#16141d"},
)
