"""The mistakes that a whole search can make, each with its test. A file holds one kind."""
