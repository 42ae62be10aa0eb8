"""The memories dialog."""
