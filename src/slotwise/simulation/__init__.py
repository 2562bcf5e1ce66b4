"""Internal. Dialogues simulated from a schema and its tables."""
