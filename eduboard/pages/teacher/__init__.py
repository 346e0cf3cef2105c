"""The teacher's pages: a live class with its tabs, and the link to a lesson where there is no class."""
