"""The pretrained encoder and teacher, and the store of their answers."""
