"""Internal. The HTTP server behind `slotwise serve`."""
