"""An offline game master for LINQ and INICIO. Only its command line is public."""
