"""The `lessons` method, which makes the base that ships, from corpora and simulated users."""
