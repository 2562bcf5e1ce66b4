"""Internal. The PyTorch engine: the reference in tests, and the one for GPUs."""
