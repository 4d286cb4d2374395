"""The Wyoming services that Home Assistant calls, one turn at a time."""
