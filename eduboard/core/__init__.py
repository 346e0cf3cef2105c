"""What every game shares: words, events, the engine protocol, the timeline, records."""
