"""Internal. Completing the labels of logged dialogues."""
