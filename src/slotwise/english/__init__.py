"""Internal. One reader for each concept of English. Nothing here knows a table."""
