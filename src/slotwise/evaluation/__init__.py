"""Internal. Predictions over a corpus, and their scores."""
