# The real pipeline's ends, around models that take no time.
stages:
  prepare:
    cmd: whystars stage prepare
    always_changed: true
    params: [pretrained]
    outs: [derived/code, derived/named]
  ingest:
    cmd: whystars stage ingest
    deps: [derived/code/ingest, data/raw]
    params: [read]
    outs: [derived/ingested]
  name:
    cmd: whystars stage name
    deps: [derived/code/name, derived/named, derived/ingested, known_aspects.yaml, known_issues.yaml, aspects.yaml, labels.csv]
    params: [seed, sample]
    outs: [derived/pretrained, models/discovered, models/aspects]
  score:
    cmd: whystars stage score
    deps: [derived/code/score, derived/ingested, models/aspects]
    outs: [derived/scored, derived/summary]
  report:
    cmd: whystars stage report
    deps: [derived/code/report, derived/scored]
    params: [report]
    outs: [derived/report]
    metrics:
      - metrics/metrics.json: {cache: false}
  publish:
    cmd: whystars stage publish
    always_changed: true
    deps: [derived/code/publish, derived/ingested, derived/scored, derived/summary, derived/report]
