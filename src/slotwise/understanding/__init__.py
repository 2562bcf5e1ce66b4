"""Internal. What a message holds, and the rules that verify what a model makes of it."""
