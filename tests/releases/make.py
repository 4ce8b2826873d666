"""Write what a release stores, and the list of what it offers. Run it with that release installed:

    git worktree add ../release 38d1d97 && make -C ../release install
    ../release/.venv/bin/python tests/releases/make.py tests/releases

VERSION.tar.xz holds a workspace with two versions, saved BertPair and Haabsa models with their answers, and the tiny
untrained encoder and teacher that they name by relative paths. All its text is from the model-written sample.
"""

import contextlib
import importlib
import inspect
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections import Counter
from pathlib import Path

import pandas as pd
import pyarrow.parquet as pq
import torch
import transformers
from whystars.params import DEFAULTS, ParamsFile, flatten

import whystars
from whystars.cli import main
from whystars.cli.arguments import COMMANDS
from whystars.supervised.ontology import Ontology
from whystars.supervised.settings import BertPairSettings, HaabsaSettings
from whystars.workspace.folder import Workspace

SAMPLE = pd.read_csv(whystars.BUNDLE / "data/raw/sample.csv").dropna()
SETTINGS = {
    "pretrained.encoder": "../encoder",
    "pretrained.teacher": "../teacher",
    "pretrained.trained": "../encoder",
    "kmeans.clusters": 12,
    "topics.epochs": 2,
    "discovery.aspects": 5,
    "discovery.wordnet": False,
    "bert_pair.epochs": 1,
    "haabsa.epochs": 1,
    "haabsa.units": 4,
    "supervised.imitated": 50,
    "sentiment.teacher_budget": 200,
}
# Besides the public names: what their arguments are made of.
ALSO_PUBLIC = [
    "whystars.supervised.settings.BertPairSettings",
    "whystars.supervised.settings.HaabsaSettings",
    "whystars.supervised.ontology.Ontology",
    "whystars.supervised.ontology.Concept",
    "whystars.supervised.ontology.Polar",
]


def write_pretrained():
    counts = Counter(re.findall(r"[a-z]+|[.,!?]", " ".join(SAMPLE.review).lower()))
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *(word for word, _ in counts.most_common(900))]
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    labels = {0: "entailment", 1: "not_entailment"}
    config = transformers.BertConfig(vocab_size=len(words), initializer_range=0.3, id2label=labels, **sizes)
    for name, kind in {
        "encoder": transformers.BertModel,
        "teacher": transformers.BertForSequenceClassification,
    }.items():
        torch.manual_seed(0)
        model = kind(config)
        # With small position vectors, texts that share words lie together even though nothing was trained.
        model.base_model.embeddings.position_embeddings.weight.data *= 0.1
        model.base_model.embeddings.token_type_embeddings.weight.data *= 0.1
        model.save_pretrained(name)
        transformers.BertTokenizer(vocab={word: number for number, word in enumerate(words)}).save_pretrained(name)


def write_workspace():
    """`--set` would store the models' folders as absolute paths, so params.yaml is there before the first run."""
    workspace, params = Workspace(Path("workspace")), ParamsFile()
    workspace.create()
    params.assign(SETTINGS)
    workspace.params.write_text("# A note of the user's.\n" + params.text())
    SAMPLE[:320].to_csv("january.csv", index=False)
    run("january.csv", "--group", "branch")
    shutil.copytree(workspace.results, "results of v1", ignore=shutil.ignore_patterns("*.html"))

    # The labels name discovered aspects, so they hold only for as long as those keep their names.
    results = whystars.load(workspace.root)
    labels = results.mentions.drop_duplicates("review_id")[:30].merge(results.reviews[["review_id", "rating"]])
    labels["sentiment"] = labels.rating.gt(3).map({True: "positive", False: "negative"})
    labels[["review_id", "aspect", "sentiment"]].to_csv(workspace.labels, index=False)
    workspace.user_issues.write_text("long wait: [waited an hour, took too long]\n")
    workspace.watch_list.write_text("cold food: [was cold]\n")
    SAMPLE[320:360].drop(columns="id").to_csv("february.csv", index=False)
    run("february.csv")
    shutil.rmtree(workspace.scratch)


def run(*arguments):
    # No git identity of this machine's goes into the commits.
    environment = os.environ | {"HOME": str(Path("nobody").absolute()), "XDG_CONFIG_HOME": "", "TZ": "UTC"}
    command = [sys.executable, "-m", "whystars", "run", *arguments, "--workspace", "workspace"]
    subprocess.run(command, env=environment, check=True)
    shutil.rmtree("nobody", ignore_errors=True)


def write_models():
    cases = [(thing, verdict) for thing in ("food", "staff") for verdict in ("great", "awful")]
    texts = [f"the {thing} was {verdict}" for thing, verdict in cases]
    sides = ["positive" if verdict == "great" else "negative" for _, verdict in cases]
    opinions = [{thing: side} for (thing, _), side in zip(cases, sides, strict=True)]
    targets = pd.DataFrame(
        [(text, 4, 4 + len(thing), thing) for text, (thing, _) in zip(texts, cases, strict=True)],
        columns=["text", "start", "end", "aspect"],
    )
    answers = {"texts": texts, "targets": targets.to_dict("list")}
    for variant in ("one-pass", "qa-m"):
        settings = BertPairSettings(variant=variant, epochs=10, rate=0.01)
        pair = whystars.BertPair(["food", "staff"], settings=settings, encoder="encoder").fit(texts * 8, opinions * 8)
        pair.save(Path(variant))
        answers[variant] = pair.predict_proba(texts).tolist()
    settings = HaabsaSettings(units=4, epochs=10, rate=0.01)
    haabsa = whystars.Haabsa(Ontology(generic={"positive": ["great"]}), settings, "encoder")
    haabsa.fit(pd.concat([targets] * 8), sides * 8).save(Path("haabsa"))
    answers["haabsa"] = haabsa.predict_proba(targets).tolist()
    answers["judged_by"] = haabsa.predict(targets)["judged_by"].tolist()
    Path("answers.json").write_text(json.dumps(answers))


def flags_of(command):
    with contextlib.redirect_stdout(io.StringIO()) as shown, contextlib.suppress(SystemExit):
        main([command, "--help"])
    usage = shown.getvalue().partition("\n\n")[0]
    return re.findall(r"--[\w-]+", usage)


def signatures():
    """Each public function, class and method, with the names of its arguments. `=` marks those with a default."""
    found = {}
    for path in [*(f"whystars.{name}" for name in whystars.__all__), *ALSO_PUBLIC]:
        module, _, name = path.rpartition(".")
        public = getattr(importlib.import_module(module), name)
        found[path] = arguments_of(public)
        for base in getattr(public, "__mro__", ()):
            own = vars(base) if base.__module__.startswith("whystars") else {}
            for member in own:
                if not member.startswith(("_", "model_", "set_")):
                    found[f"{path}.{member}"] = arguments_of(getattr(public, member))
    return found


def arguments_of(function):
    if not callable(function) or (inspect.isclass(function) and issubclass(function, Exception)):
        return None
    marks = {inspect.Parameter.KEYWORD_ONLY: "*", inspect.Parameter.VAR_KEYWORD: "**"}
    arguments = inspect.signature(function).parameters.values()
    return [marks.get(it.kind, "") + it.name + ("" if it.default is it.empty else "=") for it in arguments]


def write_interface(path):
    tables = sorted(Path("workspace/results").glob("*.parquet"))
    sections = {
        "commands": {command: flags_of(command) for command in COMMANDS},
        "parameters": flatten(DEFAULTS),
        "tables": {table.stem: pq.read_schema(table).names for table in tables},
        "python": signatures(),
    }
    blocks = []
    for title, entries in sections.items():
        lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in entries.items())
        blocks.append(f' "{title}": {{\n{lines}\n }}')
    path.write_text("{\n" + ",\n".join(blocks) + "\n}\n")


def write_archive(path):
    def without_owner(member):
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        return member

    local = [str(folder).encode() for folder in (Path.cwd(), whystars.BUNDLE, sys.prefix, Path.home() / ".cache")]
    for file in filter(Path.is_file, Path().rglob("*")):
        assert not any(folder in file.read_bytes() for folder in local), f"{file} names a folder of this machine"
    with tarfile.open(path, "w:xz", preset=9) as archive:
        for entry in sorted(Path().iterdir()):
            archive.add(entry, filter=without_owner)


if __name__ == "__main__":
    out = Path(sys.argv[1]).absolute()
    out.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        write_pretrained()
        write_models()
        write_workspace()
        write_interface(out / f"{whystars.__version__}.json")
        write_archive(out / f"{whystars.__version__}.tar.xz")
