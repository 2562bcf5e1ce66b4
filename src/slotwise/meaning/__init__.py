"""Internal. Matching texts by what they mean, with a sentence encoder."""
