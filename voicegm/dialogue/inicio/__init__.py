"""Hosting INICIO."""
