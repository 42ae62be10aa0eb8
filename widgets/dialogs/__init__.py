"""Dialogs and fields that every pane uses."""
