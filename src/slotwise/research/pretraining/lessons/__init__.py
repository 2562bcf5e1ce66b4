"""The `lessons` method, which makes the base that ships: corpora and simulated users as commands."""
