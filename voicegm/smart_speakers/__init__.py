"""Smart speakers, through the Wyoming protocol."""
