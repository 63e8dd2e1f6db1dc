"""A package, so that the fixtures in conftest.py end with the last test in this folder."""
