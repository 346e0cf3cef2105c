"""Work that outlives its widget, its kernel and its server."""
