"""Internal. Schemas, states, dialogues and the normalising of values; no I/O."""
