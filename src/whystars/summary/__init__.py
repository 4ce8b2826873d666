"""From scored tables to findings: views, drivers, groups and trends."""
