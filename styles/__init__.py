"""Stylesheets, one per pane."""
