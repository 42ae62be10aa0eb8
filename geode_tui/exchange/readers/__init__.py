"""Reading a document into blocks."""
