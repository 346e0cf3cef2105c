"""What teaches Tweeeet."""
