"""Labels: reading them, choosing what to label, and measuring a model against them."""
