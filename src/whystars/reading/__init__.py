"""Users' files to the review table."""
