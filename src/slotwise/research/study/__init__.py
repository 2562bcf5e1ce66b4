"""Internal. PPTOD's human study: rating sheets out, and statistics from the filled ones."""
