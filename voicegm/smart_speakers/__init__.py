"""Smart speakers, through Home Assistant or driven directly."""
