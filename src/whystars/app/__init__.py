"""The local app: `whystars serve`."""
