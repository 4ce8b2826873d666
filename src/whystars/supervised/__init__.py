"""Learning from labels: BERT-pair, HAABSA++, and choosing between them and the label-free model."""
