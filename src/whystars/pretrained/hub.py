"""Finding pretrained models: in a folder that the user names, in the Hugging Face cache, or by download."""

import hashlib
from pathlib import Path

from whystars.core.errors import InputError, WhystarsError
from whystars.core.progress import logger
from whystars.core.settings import Settings

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
TEACHER = "MoritzLaurer/deberta-v3-xsmall-zeroshot-v1.1-all-33"
MULTILINGUAL_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MULTILINGUAL_TEACHER = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
# The defaults know only English. These stand in for them where there is another language.
STAND_INS = {ENCODER: MULTILINGUAL_ENCODER, TEACHER: MULTILINGUAL_TEACHER}
# What these names mean without `@revision`, so that a change upstream changes no result.
PINNED = {
    ENCODER: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    TEACHER: "262ae02f29173eec1c250f90804dc7edc677dcff",
    MULTILINGUAL_ENCODER: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    MULTILINGUAL_TEACHER: "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
}
# By the start of their weights' SHA-256, so that a copy in a folder gets its adapter and shipped vectors too.
COPIES = {
    "53aa51172d142c89d9012cce15ae4d6cc0ca6895": ENCODER,
    "56b89067a4e60362f498f39b7067020911618fad": TEACHER,
    "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2be": MULTILINGUAL_ENCODER,
    "7c8e29f1115986d032e92b0fbaa0bdef1062a46f": MULTILINGUAL_TEACHER,
}
POOLING_FILE, PROMPTS_FILE = "1_Pooling/config.json", "config_sentence_transformers.json"
# Without one of these, transformers makes up a tokenizer that knows no word.
VOCABULARY_FILES = ["tokenizer.json", "vocab.*", "*.model"]
# No pickled weights, and none of the exports to other runtimes.
MODEL_FILES = [
    "config.json",
    "model.safetensors",
    "*token*.json",
    "merges.txt",
    *VOCABULARY_FILES,
    POOLING_FILE,
    PROMPTS_FILE,
]

# A name as in PretrainedSettings, or what `describe` made of one.
Pretrained = str | dict[str, str]


class PretrainedSettings(Settings):
    """Each is a Hugging Face name, optionally with `@revision`, or a folder."""

    encoder: str = ENCODER
    teacher: str = TEACHER
    trained: str = ENCODER


def describe(name: Pretrained) -> dict[str, str]:
    """Make sure that a model is at hand, and return its name and revision, which hold on any machine."""
    if isinstance(name, dict):
        return name
    folder = _find(name)
    if not Path(name).is_dir():
        return {"name": name.partition("@")[0], "revision": folder.name}
    digests = {}
    for path in sorted({path for pattern in MODEL_FILES for path in folder.glob(pattern)}):
        with path.open("rb") as file:
            digests[path] = hashlib.file_digest(file, "sha256").digest()
    if original := COPIES.get(digests[folder / "model.safetensors"].hex()[:40]):
        return {"name": name, "revision": PINNED[original]}
    return {"name": name, "revision": hashlib.sha256(b"".join(digests.values())).hexdigest()[:40]}


def pinned(name: str) -> dict[str, str]:
    """What `describe` returns for one of PINNED, without fetching it."""
    return {"name": name, "revision": PINNED[name]}


def locate(model: dict[str, str]) -> Path:
    """The folder of a model that `describe` returned."""
    return _find(model["name"] if Path(model["name"]).is_dir() else f"{model['name']}@{model['revision']}")


def _find(name: str) -> Path:
    folder = Path(name) if Path(name).is_dir() else _from_hub(name)
    if missing := [file for file in ("config.json", "model.safetensors") if not (folder / file).exists()]:
        raise InputError(f"The pretrained model {name} has no {missing[0]}. Choose one with safetensors weights.")
    if not any(path for pattern in VOCABULARY_FILES for path in folder.glob(pattern)):
        raise InputError(f"The pretrained model {name} has no tokenizer. Put its tokenizer.json beside the weights.")
    return folder


def _from_hub(name: str) -> Path:
    from huggingface_hub import snapshot_download, try_to_load_from_cache

    repo, _, revision = name.partition("@")
    revision = revision or PINNED.get(repo, "")
    try:
        weights = try_to_load_from_cache(repo, "model.safetensors", revision=revision or None)
        if isinstance(weights, str):
            return Path(weights).parent
        logger.info("Downloading %s, once", repo)
        # The weights come last, so finding them in the cache means that the download finished.
        snapshot_download(repo, revision=revision or None, allow_patterns=MODEL_FILES, ignore_patterns="*.safetensors")
        return Path(snapshot_download(repo, revision=revision or None, allow_patterns=MODEL_FILES))
    except Exception as error:  # The client raises its own errors, its transport's and the system's.
        raise WhystarsError(
            f"The pretrained model {name} is not a folder, and could not be downloaded from Hugging Face "
            f"({type(error).__name__}). Check the name and the connection, or download it elsewhere and name its "
            "folder in the `pretrained` section of params.yaml."
        ) from error
