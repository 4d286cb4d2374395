"""Models on disk: which exist, fetching them, preparing them once. Only this uses the network."""
