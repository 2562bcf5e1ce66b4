"""Internal. What the commands of a turn lead to. Nothing here sees the user's words."""
