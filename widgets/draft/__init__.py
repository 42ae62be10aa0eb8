"""The Draft pane and its checklist."""
