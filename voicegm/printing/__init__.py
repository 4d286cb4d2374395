"""Files to print or to open elsewhere: decks as PDF, scores as a spreadsheet."""
