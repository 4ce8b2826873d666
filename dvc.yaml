# The only definition of the pipeline. Every stage depends on the fingerprint of its own code,
# which `prepare` writes, because DVC cannot see installed packages.
stages:
  prepare:
    desc: Fingerprint each stage's code, and find the revisions of the named models
    cmd: whystars stage prepare
    always_changed: true
    params: [pretrained, discovery]
    outs: [derived/code, derived/named, derived/needs]
  ingest:
    desc: Read the files into parts of one review table
    cmd: whystars stage ingest
    deps: [derived/code/ingest, data/raw]
    params: [read]
    outs: [derived/ingested]
  sample:
    desc: Draw the reviews that the models learn from
    cmd: whystars stage sample
    deps: [derived/code/sample, derived/ingested, labels.csv]
    params: [seed, sample]
    outs: [derived/sample]
  language:
    desc: Settle the languages, and fetch the pretrained models that know them
    cmd: whystars stage language
    deps: [derived/code/language, derived/named, derived/sample, aspects.yaml, issues.yaml, watch.yaml]
    outs: [derived/language, derived/pretrained]
  tokenize:
    desc: Split reviews into passages and words, and learn bigram phrases
    cmd: whystars stage tokenize
    deps: [derived/code/tokenize, derived/sample, derived/language, derived/pretrained/teacher.json]
    params: [device, tokenize]
    outs: [derived/passages, models/text]
  word2vec:
    desc: Train word vectors, starting from the pretrained encoder's
    cmd: whystars stage word2vec
    deps: [derived/code/word2vec, derived/language, derived/passages, derived/pretrained/encoder.json]
    params: [device, seed, word2vec]
    outs: [models/vectors]
  sentiment:
    desc: Teach the student what it doubts, and read each sampled passage's opinion
    cmd: whystars stage sentiment
    deps: [derived/code/sentiment, derived/sample, derived/passages, derived/pretrained/teacher.json, models/vectors]
    params: [device, effort, sentiment]
    outs: [derived/opinions, models/sentiment]
  kmeans:
    desc: Cluster the word vectors, to start the topics from
    cmd: whystars stage kmeans
    deps: [derived/code/kmeans, derived/needs/discovery.json, models/vectors]
    params: [seed, kmeans]
    outs: [derived/centroids]
  topics:
    desc: Train ABAE or AATM
    cmd: whystars stage topics
    deps: [derived/code/topics, derived/needs/discovery.json, derived/passages, derived/centroids, models/vectors]
    params: [device, seed, topics]
    outs: [models/topics]
  name:
    desc: Find and name the aspects, from general headings and from the topics
    cmd: whystars stage name
    deps:
      - derived/code/name
      - derived/needs
      - derived/passages
      - derived/pretrained/encoder.json
      - models/vectors
      - models/topics
      - known_aspects.yaml
    params: [device, discovery]
    outs: [models/discovered]
  llm_aspects:
    desc: Check your language model, and let it name the aspects
    cmd: whystars stage llm_aspects
    deps:
      - derived/code/llm_aspects
      - derived/sample
      - derived/passages
      - derived/pretrained/encoder.json
      - models/discovered
      - aspects.yaml
      - known_aspects.yaml
    params: [device, llm]
    outs: [models/llm_aspects, {answers/aspects: {persist: true}}]
  resolve:
    desc: Take the user's aspects if there are any, else the discovered ones, and find their sub-aspects
    cmd: whystars stage resolve
    deps:
      - derived/code/resolve
      - derived/needs/wordnet.json
      - derived/pretrained/encoder.json
      - models/vectors
      - models/discovered
      - models/llm_aspects
      - aspects.yaml
    params: [device, discovery]
    outs: [models/aspects]
  segment:
    desc: Grow the seed words by chi-square, and teach the aspect classifier
    cmd: whystars stage segment
    deps:
      - derived/code/segment
      - derived/needs/wordnet.json
      - derived/passages
      - derived/pretrained/encoder.json
      - models/vectors
      - models/aspects
    params: [device, effort, segment]
    outs: [derived/segments, models/segmenter]
  llm_teach:
    desc: Let your language model label the most doubtful passages, and learn from that
    cmd: whystars stage llm_teach
    deps:
      - derived/code/llm_teach
      - derived/sample
      - derived/passages
      - models/vectors
      - models/aspects
      - models/segmenter
      - models/sentiment
      - models/llm_aspects
    params: [device, seed, llm]
    outs: [models/llm_teach, {answers/teach: {persist: true}}]
  annotate:
    desc: Give each of the sample's mentions its opinion
    cmd: whystars stage annotate
    deps:
      - derived/code/annotate
      - derived/language
      - derived/sample
      - derived/opinions
      - derived/segments
      - derived/pretrained/teacher.json
      - models/sentiment
      - models/llm_teach
    params: [device]
    outs: [derived/annotated]
  lrr:
    desc: Fit the latent rating regression
    cmd: whystars stage lrr
    deps: [derived/code/lrr, derived/language, derived/sample, derived/annotated, models/aspects]
    params: [seed, ratings]
    outs: [models/ratings]
  llm_issues:
    desc: Let your language model name the issues, and file the doubtful passages
    cmd: whystars stage llm_issues
    deps:
      - derived/code/llm_issues
      - derived/sample
      - derived/passages
      - derived/opinions
      - derived/annotated
      - derived/pretrained/encoder.json
      - derived/pretrained/teacher.json
      - models/vectors
      - models/aspects
      - models/llm_teach
      - issues.yaml
      - known_issues.yaml
      - watch.yaml
    params: [device, effort, issues, llm]
    outs: [models/llm_issues, {answers/issues: {persist: true}}]
  issues:
    desc: Find the specific complaints, faults, requests and praise
    cmd: whystars stage issues
    deps:
      - derived/code/issues
      - models/vectors
      - derived/sample
      - derived/passages
      - derived/opinions
      - derived/annotated
      - derived/pretrained/encoder.json
      - derived/pretrained/teacher.json
      - models/aspects
      - models/llm_teach
      - models/llm_issues
      - issues.yaml
      - known_issues.yaml
      - watch.yaml
    params: [device, effort, issues]
    outs: [models/issues]
  bert_pair:
    desc: Train BERT-pair, if there are labels or it is asked for
    cmd: whystars stage bert_pair
    deps:
      - derived/code/bert_pair
      - derived/sample
      - derived/passages
      - derived/pretrained/trained.json
      - models/vectors
      - models/aspects
      - models/segmenter
      - models/sentiment
      - models/llm_teach
      - labels.csv
    params: [device, seed, effort, supervised, bert_pair]
    outs: [models/bert_pair]
  haabsa:
    desc: Induce an ontology and train HAABSA++, if there are labels or it is asked for
    cmd: whystars stage haabsa
    deps:
      - derived/code/haabsa
      - derived/sample
      - derived/passages
      - derived/pretrained/trained.json
      - models/vectors
      - models/aspects
      - models/segmenter
      - models/sentiment
      - models/llm_teach
      - models/ratings
      - labels.csv
      - ontology.yaml
    params: [device, seed, effort, supervised, haabsa]
    outs: [models/haabsa]
  select:
    desc: Measure the models on held-out labels, and choose one
    cmd: whystars stage select
    deps:
      - derived/code/select
      - derived/sample
      - derived/annotated
      - models/aspects
      - models/bert_pair
      - models/haabsa
      - labels.csv
    params: [seed, supervised]
    outs: [models/selected]
  score:
    desc: Find and rate the opinions in every review, part by part
    cmd: whystars stage score
    deps:
      - derived/code/score
      - derived/ingested
      - models/text
      - models/vectors
      - models/aspects
      - models/segmenter
      - models/sentiment
      - models/llm_teach
      - models/ratings
      - models/issues
      - models/bert_pair
      - models/haabsa
      - models/selected
    params: [device, score]
    outs: [derived/scored]
  summarize:
    desc: Estimate drivers, groups and trends, and count the issues
    cmd: whystars stage summarize
    deps:
      - derived/code/summarize
      - models/vectors
      - derived/ingested
      - derived/sample
      - derived/scored
      - derived/pretrained/encoder.json
      - derived/pretrained/teacher.json
      - models/aspects
      - models/ratings
      - models/issues
    params: [device, seed, view, summary]
    outs: [derived/summary]
  evaluate:
    desc: Measure accuracy, coherence, coverage, agreement with the teacher and held-out error in stars
    cmd: whystars stage evaluate
    deps:
      - derived/code/evaluate
      - derived/language
      - derived/ingested
      - derived/sample
      - derived/passages
      - derived/opinions
      - derived/scored
      - models/topics
      - models/aspects
      - models/ratings
      - models/selected
      - labels.csv
    params: [seed, supervised]
    outs: [derived/evaluation]
    metrics:
      - metrics/metrics.json: {cache: false}
    plots:
      - metrics/aspects.csv: {cache: false, template: bar_horizontal_sorted, x: coverage, y: aspect}
      - metrics/topic_loss.csv: {cache: false, x: epoch, y: loss}
  llm_opinion:
    desc: Ask your language model for a second opinion on random passages
    cmd: whystars stage llm_opinion
    deps:
      - derived/code/llm_opinion
      - derived/ingested
      - derived/sample
      - derived/scored
      - models/text
      - models/aspects
      - labels.csv
    params: [seed, llm]
    outs: [models/llm_opinion, {answers/opinion: {persist: true}}]
  report:
    desc: Write the page
    cmd: whystars stage report
    deps:
      - derived/code/report
      - derived/language
      - derived/pretrained
      - derived/ingested
      - derived/sample
      - derived/passages
      - derived/scored
      - derived/summary
      - derived/evaluation
      - models/aspects
      - models/issues
      - models/ratings
      - models/selected
      - models/llm_aspects
      - models/llm_teach
      - models/llm_issues
      - models/llm_opinion
    params: [view, report]
    outs: [derived/report]
  publish:
    desc: Swap in a complete results folder
    cmd: whystars stage publish
    always_changed: true
    deps:
      - derived/code/publish
      - derived/ingested
      - derived/scored
      - derived/summary
      - derived/evaluation
      - derived/report
