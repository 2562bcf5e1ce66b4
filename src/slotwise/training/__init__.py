"""Internal. The training loop, its checkpoints and the export."""
