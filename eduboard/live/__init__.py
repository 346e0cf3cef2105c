"""A live class, without widgets. Every page has its own kernel, and they meet in one SQLite file."""
