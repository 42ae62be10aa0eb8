"""The Applications pane."""
