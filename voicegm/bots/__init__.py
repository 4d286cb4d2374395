"""Players that fill empty seats. They get lines and answer with typed ones, as people do."""
