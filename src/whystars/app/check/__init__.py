"""Samples for the user to judge."""
