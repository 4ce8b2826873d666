"""How people feel about an aspect: a pretrained teacher and a fast student."""
