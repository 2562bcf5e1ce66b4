"""Internal. PPTOD and OPAL, as their papers lay them out."""
