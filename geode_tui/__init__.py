"""Geode: job applications in which every fact traces to a story that the writer confirmed."""
