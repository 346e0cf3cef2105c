"""The teacher's own lessons: their list, and a small form for their questions."""
