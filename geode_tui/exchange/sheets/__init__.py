"""The tracker as a spreadsheet, in and out."""
