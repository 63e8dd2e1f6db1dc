"""The course's exercises, a file for each lesson. They use only what an instructor may use."""
