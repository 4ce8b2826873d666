"""Specific things that people say: complaints, faults, requests and praise."""
