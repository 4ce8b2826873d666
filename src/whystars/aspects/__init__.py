"""Finding, naming and assigning aspects."""
