"""Microphones and files, as frames."""
