"""Internal. The project folder: read, write and check."""
