"""The check of a whole search, which five exercises share."""
