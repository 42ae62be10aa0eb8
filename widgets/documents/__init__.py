"""Importing and exporting on the screen."""
