"""The shared screen and the phones. The routes under /api serve only our own pages."""
