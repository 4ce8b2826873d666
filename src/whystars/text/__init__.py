"""Passages, words, phrases and word vectors."""
