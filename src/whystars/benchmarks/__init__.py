"""The papers' datasets, metrics and baselines."""
