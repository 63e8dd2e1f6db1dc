"""The imports that release 1.0 documented. New code uses `minimax_lessons.checking`."""
