"""Internal. Readers of published corpora."""
