"""The Stories pane."""
