"""The searches of the course, one to a file. Each returns `(value, move)`.

They trust the game that they are given. checked.py exports them with their checks.
"""
