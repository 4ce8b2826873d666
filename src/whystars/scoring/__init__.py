"""Applying the models to all reviews, part by part, on every core or on a cluster."""
