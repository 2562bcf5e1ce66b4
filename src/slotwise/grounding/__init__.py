"""Internal. What ties a reply to the database: query, delexicalise, check and fill."""
