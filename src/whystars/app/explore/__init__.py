"""Any selection of the reviews, with its counts, from an index of the results."""
