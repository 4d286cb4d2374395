"""How each game is taught before it starts: its rules, a few pictures, and a practice move."""
