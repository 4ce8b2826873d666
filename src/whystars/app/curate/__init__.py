"""Corrections to aspects, issues and labels, from a click to the workspace's own files."""
