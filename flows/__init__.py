"""Prefect flows over the graph in dvc.yaml."""
