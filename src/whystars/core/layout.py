"""Where things lie in a workspace. dvc.yaml names the same paths."""

from pathlib import Path


class Layout:
    """The paths of one workspace. Each stage owns whole folders, and may write a summary.json in them."""

    def __init__(self, root: Path) -> None:
        self.root = root

        # Inputs: stages only read these.
        self.params = root / "params.yaml"
        self.raw = root / "data/raw"
        self.user_aspects = root / "aspects.yaml"
        self.known_aspects = root / "known_aspects.yaml"
        self.known_issues = root / "known_issues.yaml"
        self.labels = root / "labels.csv"
        self.user_issues = root / "issues.yaml"
        self.watch_list = root / "watch.yaml"
        self.user_ontology = root / "ontology.yaml"

        # Tables between stages.
        derived = root / "derived"
        self.code = derived / "code"
        self.named = derived / "named"
        self.language = derived / "language"
        self.pretrained = derived / "pretrained"
        self.needs = derived / "needs"
        self.ingested = derived / "ingested"
        self.sample = derived / "sample"
        self.passages = derived / "passages"
        self.opinions = derived / "opinions"
        self.centroids = derived / "centroids"
        self.segments = derived / "segments"
        self.annotated = derived / "annotated"
        self.scored = derived / "scored"
        self.summary = derived / "summary"
        self.evaluation = derived / "evaluation"
        self.report = derived / "report"

        # What was learned.
        self.models = root / "models"
        self.text_model = self.models / "text"
        self.vectors = self.models / "vectors"
        self.topics = self.models / "topics"
        self.discovered = self.models / "discovered"
        self.resolved = self.models / "aspects"
        self.segmenter = self.models / "segmenter"
        self.sentiment = self.models / "sentiment"
        self.trained = {"bert-pair": self.models / "bert_pair", "haabsa": self.models / "haabsa"}
        self.selected = self.models / "selected"
        self.rating_model = self.models / "ratings"
        self.issues = self.models / "issues"

        # What the user's language model gave, by job. DVC versions its answers, and never deletes them.
        self.llm = {job: self.models / f"llm_{job}" for job in ("aspects", "teach", "issues", "opinion")}
        self.pupil = self.llm["teach"] / "pupil"
        self.llm_answers = root / "answers"

        # Small enough for git, and free of review text.
        self.metrics = root / "metrics"

        # Not DVC's: it deletes outputs before a stage runs, and these must outlive a failed run.
        self.results = root / "results"
        self.cache = root / ".cache"
        self.answers = self.cache / "answers.sqlite"
        self.fingerprints = self.cache / "fingerprints.json"
        # While this exists, only stored answers are used.
        self.llm_offline = self.cache / "llm-offline"

    @property
    def discovered_aspects(self) -> Path:
        """The discovered list, under the names that the results show."""
        return self.revised("aspects", self.discovered / "aspects.yaml")

    def revised(self, job: str, local: Path) -> Path:
        """The language model's version of a local model's file, if that job wrote one; else the file itself."""
        path = self.llm[job] / local.name
        return path if path.exists() else local

    def scored_part(self, table: str, number: int) -> Path:
        """Parts are numbered in the dataset's order."""
        return self.scored / table / f"{number:05}.parquet"

    def has_labels(self) -> bool:
        """Whether labels.csv holds more than a header."""
        return self.labels.exists() and b"\n" in self.labels.read_bytes().strip()
