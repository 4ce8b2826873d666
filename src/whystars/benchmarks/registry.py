"""The benchmarks' public data: where each file comes from, and fetching it.

None of it states a licence, so it serves for evaluation only and is never shipped.
"""

import hashlib
import http.client
import os
import re
import shutil
import tarfile
import tempfile
import urllib.request
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from platformdirs import user_cache_path

from whystars.core.errors import InputError, WhystarsError
from whystars.core.progress import logger

FILE_ADDRESS = "https://raw.githubusercontent.com/{repository}/{commit}/{path}"
REPOSITORY_ADDRESS = "https://codeload.github.com/{repository}/tar.gz/{commit}"
TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class Origin:
    """A GitHub repository at a pinned commit, and whose data it holds."""

    repository: str
    commit: str
    credit: str


@dataclass(frozen=True)
class Source:
    """One file of a repository."""

    origin: Origin
    path: str
    sha256: str

    @property
    def address(self) -> str:
        """Where the file is downloaded from."""
        return FILE_ADDRESS.format(path=self.path, **vars(self.origin))

    def copy(self, download: BinaryIO, target: Path) -> None:
        """Write the download to `target`."""
        with target.open("wb") as file:
            shutil.copyfileobj(download, file)

    def checksum(self, path: Path) -> str:
        """The SHA-256 of a fetched file."""
        return hashlib.sha256(path.read_bytes()).hexdigest()


@dataclass(frozen=True)
class PackedSource(Source):
    """The files in the folder `path` whose names match `names`, as an archive that is packed here.

    Archives of equal files differ in their bytes, so the checksum covers the names and contents.
    """

    names: str

    @property
    def address(self) -> str:
        """Where the whole repository is downloaded from."""
        return REPOSITORY_ADDRESS.format(**vars(self.origin))

    def copy(self, download: BinaryIO, target: Path) -> None:
        """Pack the wanted files of the downloaded repository into `target`."""
        with tarfile.open(fileobj=download, mode="r|gz") as whole, tarfile.open(target, "w:xz", preset=1) as packed:
            for member in whole:
                path = PurePosixPath(member.name)
                if member.isfile() and path.parent.match(self.path) and re.fullmatch(self.names, path.name):
                    entry = tarfile.TarInfo(f"{path.parent.name}/{path.name}")
                    entry.size = member.size
                    packed.addfile(entry, whole.extractfile(member))

    def checksum(self, path: Path) -> str:
        """A SHA-256 of the archive's contents, which does not depend on how it was packed."""
        with tarfile.open(path) as packed:
            lines = [
                f"{member.name} {hashlib.sha256(file.read()).hexdigest()}\n"
                for member in packed
                if (file := packed.extractfile(member))
            ]
        return hashlib.sha256("".join(sorted(lines)).encode()).hexdigest()


_CITYSEARCH_TEST = Origin(
    "BrambleXu/Unsupervised-Attention-Aspect-Extraction",
    "3cc1ce3ddb7741afeea43f3476dfd996f8f4e92d",
    "Ganu et al. 2009; He et al. 2017",
)
_GRAPH2TOPIC = ("lunar-moon/Graph2Topic", "490826722d96fa23c9be7f91e0b95f1bdc272f94")
_CITYSEARCH_TRAIN = Origin(*_GRAPH2TOPIC, _CITYSEARCH_TEST.credit)
_BEER = Origin(*_GRAPH2TOPIC, "McAuley et al. 2012; He et al. 2017")
_SNIPPETS = Origin("jacoxu/STC2", "34a28c5a8cf2d6e1db300d32f271f6522db3bde5", "Phan et al. 2008")
_NEWS = Origin("AlfioEmanueleFresta/cs-project", "3f676b59a2d7ca870c5de2517c79b4396c05e38a", "Vitale et al. 2012")
_TRIPADVISOR = Origin("redris96/LARA", "2ba6fe898d14e2c927d1b993e34102b0ef81395c", "Wang, Lu and Zhai 2010")
_SEMEVAL = Origin("KSchouten/Heracles", "fae585eb2e98ed8817e7303e5301870643def519", "Pontiki et al. 2014 to 2016")
_SENTIHOOD = Origin("HSLCY/ABSA-BERT-pair", "7d238eb8c772946b9e572373c144b11151e4187f", "Saeidi et al. 2016")

_SEMEVAL_FILES = {
    "ABSA-14_Restaurants_Train_Data.xml": "966fc24cb00850106b8c65f8c8b79782f60da0b302e9eb34964740578cfb0a1d",
    "ABSA-14_Restaurants_Test_Gold.xml": "a41e316cd833cd647beb62762fbb76363d56750d26b54027f0418cece49c8f51",
    "ABSA-15_Restaurants_Train_Data.xml": "61df6cdb1d9ed0005a6d4811532a8519e03b71d534fa07195b8caf3cff67d6be",
    "ABSA-15_Restaurants_Test_Gold.xml": "26085008a5182381504fefdb7b56654baccd08851c900e6b05452055d9cfede9",
    "ABSA-16_SB1_Restaurants_Train_Data.xml": "080e264799cf6775b27d0241937a7569ab7d9a5f705b5f352a88b84ff2acbf83",
    "ABSA-16_SB1_Restaurants_Test_Gold.xml": "ba7058c12df8e3f422e5ffa4ee3e5d5a5ced7e7c6487066b14f88f7d801c2036",
    "ABSA-16_SB1_Laptops_Train_Data.xml": "449849273eb1d1d827fa866b7d78d16a5dc200fd712256370eac5ecc5a3e5f17",
    "ABSA-16_SB1_Laptops_Test_Gold.xml": "919641015dd615d3123fa26de50fea1637c07008ce0da094192eee947c4befa9",
}
_SENTIHOOD_FILES = {
    "sentihood-train.json": "46bb48d007dc35e07e93bd44e007579396336a17ba7d5d2cf1343e4d6a27d376",
    "sentihood-test.json": "61cc5188e6ab0147214af68554877622f15b6e459f5e187bc6607108674d5cc8",
}

SOURCES: dict[str, Source] = {
    **{
        f"semeval/{name}": Source(_SEMEVAL, f"src/main/resources/data/raw/{name}", checksum)
        for name, checksum in _SEMEVAL_FILES.items()
    },
    **{
        f"sentihood/{name}": Source(_SENTIHOOD, f"data/sentihood/{name}", checksum)
        for name, checksum in _SENTIHOOD_FILES.items()
    },
    "citysearch/test.txt": Source(
        _CITYSEARCH_TEST,
        "datasets/restaurant/test.txt",
        "4e3b0ce7779865b05bd15d1c8b9e81e20b033387b4b7b4495ec45cda5796c615",
    ),
    "citysearch/test_label.txt": Source(
        _CITYSEARCH_TEST,
        "datasets/restaurant/test_label.txt",
        "5e4b8846023f63679a4232e74566ee341a178cc240d339d4f4ed7eecc0890d9f",
    ),
    "citysearch/train_first40k.txt": Source(
        _CITYSEARCH_TRAIN, "data/crr/all.txt", "006071214cb741971830f603dd9be618eaf8ba4b5dd34586475fd24e1e67118e"
    ),
    "beer/test.txt": Source(
        _BEER, "data/beer/test.txt", "81797053a51be1e029a944f7ef39edbba6cadd454d0d9d683ca4655c9ce98113"
    ),
    "beer/test_label.txt": Source(
        _BEER, "data/beer/test_label.txt", "8cc1d3fd0f2cc8e0130659ef062ed7eb25188109b0b48439259d49adbd62b4e7"
    ),
    "beer/train_first40k.txt": Source(
        _BEER, "data/beer/all.txt", "39fc1b5d67e01e7dd05443c9d0030d4ed02a2fe7c94efe8f459cf58f2dd85e40"
    ),
    "shorttext/SearchSnippets.txt": Source(
        _SNIPPETS, "dataset/SearchSnippets.txt", "611608df8e343df204acf5826e70fd3e590482d352b2c81bf2a6d37621677603"
    ),
    "shorttext/SearchSnippets_gnd.txt": Source(
        _SNIPPETS, "dataset/SearchSnippets_gnd.txt", "03c0c750b699c29fb2c13cfbf62fa5e96a05694da9d5a9bd7fc4367cdd9735c6"
    ),
    "shorttext/tagmynews.txt.gz": Source(
        _NEWS, "data/prepared/tagmynews.txt.gz", "a8d35c8645d4bb5b6bbb7018418ea02aa6103aafe84ca6b85980b6176a9ced17"
    ),
    "tripadvisor/init_aspect_keywords.csv": Source(
        _TRIPADVISOR, "init_aspect_keywords.csv", "57f3db61b628c3d25b39b7548c83a796e9c7182f660227716ebf043fba01ebe4"
    ),
    "tripadvisor/Texts.tar.xz": PackedSource(
        _TRIPADVISOR,
        "Data/Texts",
        "a7fc56c092309c7b8e7684c1b8a7f2417a765650c0b3d0ceaa051b36c22ffaf1",
        names=r"hotel_\d*[02468]_parsed\.txt",
    ),
}


def fetch(relative_path: str) -> Path:
    """A file of `SOURCES`: from the folder that WHYSTARS_DATA names or else, downloaded once, from the cache."""
    source = SOURCES[relative_path]
    if folder := os.environ.get("WHYSTARS_DATA"):
        path = Path(folder).expanduser() / relative_path
        if not path.is_file():
            raise InputError(f"WHYSTARS_DATA has no {path}. Put it there, or unset WHYSTARS_DATA to download it.")
        if not _matches(source, path):
            logger.warning("%s differs from the pinned file, so its figures are not comparable with ours.", path)
        return path
    path = user_cache_path("whystars") / "benchmarks" / relative_path
    if not (path.is_file() and _matches(source, path)):
        logger.info("Downloading %s (%s), for evaluation only", relative_path, source.origin.credit)
        _download(source, path)
    return path


def _matches(source: Source, path: Path) -> bool:
    try:
        return source.checksum(path) == source.sha256
    except (tarfile.TarError, EOFError):
        return False


def _download(source: Source, path: Path) -> None:
    advice = "or set WHYSTARS_DATA to a folder that holds the data, as docs/benchmarks.md describes."
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        partial = Path(scratch) / path.name
        try:
            with urllib.request.urlopen(source.address, timeout=TIMEOUT_SECONDS) as download:
                source.copy(download, partial)
        except (OSError, http.client.HTTPException, tarfile.TarError) as error:
            raise WhystarsError(f"Could not download {source.address}: {error}. Try again, {advice}") from error
        if not _matches(source, partial):
            raise WhystarsError(f"What came from {source.address} has the wrong checksum. Try again, {advice}")
        partial.replace(path)
