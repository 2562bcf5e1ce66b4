"""Internal. Reading an owner's logs and Rasa projects."""
