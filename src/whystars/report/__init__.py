"""The page, the tables that end a run, and spreadsheets."""
