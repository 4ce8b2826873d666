# HAABSA++'s rules. While this file is empty they are induced from your reviews, into models/haabsa/ontology.yaml.
# Copy that file here to edit them.
