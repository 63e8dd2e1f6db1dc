"""Lesson 14's node budget, its three parts of an engine, and the ladder."""
