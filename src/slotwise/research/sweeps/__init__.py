"""Internal. Crossed settings, trained and scored one after another."""
