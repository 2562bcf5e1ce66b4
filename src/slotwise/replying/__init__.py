"""Internal. Code's own sentences, and the check on a model's."""
