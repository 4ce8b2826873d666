# Change a key here or with `whystars run --set section.key=value`. docs/reference.md explains each.
seed: 0

pretrained:  # a Hugging Face name, name@revision, or a folder
  encoder: sentence-transformers/all-MiniLM-L6-v2
  teacher: MoritzLaurer/deberta-v3-xsmall-zeroshot-v1.1-all-33

read:  # null: detect the column
  text: null
  rating: null
  date: null
  group: null
  id: null
  date_order: null
  by_file: {}

sample:
  files: []  # the files that the models learn from; none listed means all
  reviews: 10000

tokenize: {}
word2vec: {}
kmeans: {}
topics: {}
discovery: {}
segment: {}
sentiment: {}
ratings: {}
summary: {}

report:
  title: null
