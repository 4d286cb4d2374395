"""Satellites that we drive ourselves, and that always listen."""
