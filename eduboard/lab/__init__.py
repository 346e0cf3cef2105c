"""Many games at once: simulation, statistics, plots."""
