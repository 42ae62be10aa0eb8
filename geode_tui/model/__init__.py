"""The records, as pydantic models. Nothing here reads or writes a file."""
