# Change a key here or with `whystars run --set section.key=value`. Only what depends on it reruns.
seed: 0
effort: 1.0  # multiplies every budget of doubtful passages: 0 is fastest, and more is slower and more accurate
device: auto  # where the models run: cpu, cuda or mps; auto takes a GPU if there is one

pretrained:  # a Hugging Face name, name@revision, or a folder
  encoder: sentence-transformers/all-MiniLM-L6-v2
  teacher: MoritzLaurer/deberta-v3-xsmall-zeroshot-v1.1-all-33  # any inference (NLI) model
  trained: sentence-transformers/all-MiniLM-L6-v2  # the encoder that BERT-pair and HAABSA++ start from

read:  # the flags of `run`; null detects, and `none` says that there is no such column
  text: null  # a column, or a list of them
  title: null
  rating: null
  date: null
  group: null
  id: null
  date_order: null  # dmy, mdy or ymd
  scale: null  # such as 0-10
  encoding: null
  sheet: null
  language: null  # such as de, several such as "en,fr", or all
  kept_language: null  # en or all: what the first run found; it stands in for a null above until `refit`
  by_file: {}  # options for single files, by their names in data/raw

sample:  # what the models learn from; every review is scored
  files: []  # none listed means all
  reviews: 10000
  characters: 4000000

tokenize:
  phrase_count: 5  # two nouns become a phrase when seen together more often than this
  phrase_score: 10.0  # and when gensim scores them above this

word2vec:
  words: 6000
  window: 5
  epochs: 5  # at most: a large sample needs fewer
  anchor: 2.0  # the higher, the less your text moves the pretrained vectors
  pretrained_weight: 0.7  # how much of the pretrained vector is added back after training

kmeans:
  clusters: 40  # the number of topics, which propose the aspects that no general heading covers

topics:
  method: abae  # abae, abae-paper, abae-no-attention, aatm or aatm-avg
  train_embeddings: false
  schedule: adaptive  # or published
  epochs: 15
  batch_size: 50
  steps_per_epoch: null

discovery:
  aspects: null  # null lets the data decide how many
  most_aspects: 16
  known: names  # what known_aspects.yaml keeps: names by meaning, all its aspects, or only them; `refit` sets names
  wordnet: true  # false: never look for WordNet or download it

segment:
  rounds: 10  # of chi-square; 0 keeps the seed words as they are
  new_words: 5  # per aspect and round
  training_passages: 6000  # read by the encoder, to teach the classifiers
  encoder_budget: 2000  # doubtful passages that it reads besides
  headings: true  # false: an aspect takes in only what its seed words point to, and no related heading

sentiment:
  teacher_budget: 6000  # the most passages that the teacher reads: those that the student doubts
  learn_from_stars: true

supervised:
  method: auto  # label-free, bert-pair or haabsa; auto takes the best on held-out labels, if there are any
  held_out: 0.25  # the share of labelled reviews that models are measured on
  most_held_out: 400  # but no more than this many, so that further labels all teach
  imitated: 3000  # sure label-free answers that HAABSA++ learns from too, and BERT-pair if there are no labels
  training_budget: 8000  # sentences that BERT-pair reads in training: many labels get fewer epochs, down to 3
  budget: 20000  # sentences or mentions that it reads; a student of it reads the rest

bert_pair:
  variant: one-pass  # qa-m, nli-m, qa-b, nli-b or single
  epochs: 8
  rate: 0.0001
  batch_size: 16
  dropout: 0.0
  train_embeddings: false
  max_tokens: 128

haabsa:
  attention: 4  # the paper's hierarchical method, 1 to 4; 0 is none
  hops: 3
  units: 300
  embeddings: contextual  # or static
  epochs: 8
  rate: 0.001
  batch_size: 32
  dropout: 0.5

issues:
  most: 100  # complaints, faults and requests to look for
  most_praise: 15
  training_passages: 2500  # problems that the encoder reads, to group them and to teach its student
  budget: 5000  # problems in words new to the student that it reads besides
  catalogue: true  # whether the list of common problems may seed and name issues

llm:  # your own language model, on any server with the OpenAI chat API; its key is OPENAI_API_KEY in the environment
  url: null  # such as http://localhost:11434/v1; with none, no review leaves this machine
  model: null
  budget: 1000  # the most calls in a run, second tries included
  names: true  # it names and describes the aspects and issues, and proposes merges and splits
  teach: true  # it labels the most doubtful passages, and the local models learn from that
  second_opinion: true  # it labels random passages, and the report gives the agreement
  language: null  # of the names and descriptions, such as German; null is the reviews' main language
  passages: 300  # that it labels for teaching; it files a quarter as many more under issues
  sample: 100  # passages for the second opinion
  parallel: 4  # calls at a time
  timeout: 120.0  # seconds for one call

score:
  workers: null  # processes; null is one for each core, as far as memory allows
  scheduler: null  # the address of a Dask scheduler, or local

view:  # the flags of the same names; changing them reruns only the summaries and the report
  focus: null
  against: []
  by: null
  where: []
  since: null
  until: null
  outcome: null
  nps: false

ratings:
  form: blend  # paper and code read words alone; blend adds the mentions' sentiment
  vocabulary: 4000

summary:
  driver_reviews: 20000  # the most rated reviews that effects are estimated from
  min_group_reviews: 5  # a group with fewer is not ranked
  period: null  # day, week, month, quarter or year; null chooses from the span of the dates
  false_discovery_rate: 0.05  # the share of flagged changes that may be luck

report:
  title: null
