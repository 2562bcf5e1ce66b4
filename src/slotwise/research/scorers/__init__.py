"""Internal. The published corpora's own scoring rules."""
