"""Internal. The pre-trained base that ships in the package, and the engine built from it."""
