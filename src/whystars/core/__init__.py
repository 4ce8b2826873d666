"""What every other folder builds on: errors, table schemas, storage, settings and progress."""
