"""A class's work as one list of answers, and the reports that are made from it."""
