"""The table and the other widgets."""
