"""Importers and exporters, a file per format."""
