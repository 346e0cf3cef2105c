"""The lessons as notebooks, and a user's copies of them."""
