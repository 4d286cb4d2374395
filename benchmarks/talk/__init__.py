"""How much of what people say at a table is understood. ../cases/README.md describes the cases."""
