"""Internal. Text layouts, one file for each."""
