"""Accuracy, delay and cost of hearing, beside its peers, in one run."""
