"""How people feel: a pretrained teacher, and a fast student that starts from the corpus."""
