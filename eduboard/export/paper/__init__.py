"""The teacher's kit: a plan, a worksheet and a key for each lesson, to print."""
