"""The user's own language model: it names the clusters, teaches the students, and gives a second opinion."""
