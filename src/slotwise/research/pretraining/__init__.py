"""Internal. The pre-training methods of PPTOD and OPAL."""
