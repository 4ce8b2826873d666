"""Running the stages: parameters, DVC, messages, recovery and publishing."""
