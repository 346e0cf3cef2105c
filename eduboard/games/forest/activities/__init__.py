"""What teaches Forest Guardian."""
