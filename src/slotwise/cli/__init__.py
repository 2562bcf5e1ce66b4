"""Internal. One file for each verb, each a thin shell over an importable function."""
