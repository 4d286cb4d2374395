"""Hosting LINQ."""
