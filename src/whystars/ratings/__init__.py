"""Latent rating regression: each review's rating and weight for its aspects."""
