greeting: Hello! How can I help?
