"""Telling who spoke by their voice."""
