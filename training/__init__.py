"""Makes the adapter of `models/`. docs/training.md gives the steps. Users never run this."""
