"""LINQ: two spies share a password, and try to find each other unseen."""
