"""A pupil's page in a live class."""
