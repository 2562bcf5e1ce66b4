"""Internal. Tables and the queries that a state makes on them."""
