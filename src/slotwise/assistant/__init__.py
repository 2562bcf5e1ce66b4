"""Internal. The turn, and conversations made of turns."""
