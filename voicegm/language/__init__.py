"""What both the judges and the recognisers know of a language: spelling, sounds, dictionary."""
