"""Internal. Conversations that live in the store, so that any process can go on with them."""
