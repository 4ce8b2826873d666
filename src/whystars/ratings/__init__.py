"""What the stars are made of: latent ratings, drivers, groups and trends."""
