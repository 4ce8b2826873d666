"""Names and descriptions for clusters of passages, each tried on passages that the model was not shown."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from whystars.core.escalation import text_keys
from whystars.llm.masking import mask
from whystars.llm.questions import Question, list_of, one_of, record
from whystars.llm.teacher import LanguageModelTeacher
from whystars.llm.wording import as_description, as_name

SHOWN, HELD_OUT, FEWEST_HELD_OUT, DECOYS = 10, 6, 2, 6
# A name must fit most of its own passages and few of other clusters', which a model that always agrees cannot meet.
LEAST_FIT, MOST_DECOY_FIT = 0.6, 0.25
MOST_PARTS, MOST_MERGES = 3, 5

NAMING = """\
These passages of customer reviews were grouped together. Write in this language, whatever theirs is: {language}.
"name": {wanted}
"description": one short sentence on what belongs in the group, with no numbers and no quotes.
"parts": [] if the group is one thing. If it mixes clearly different things, a name for each of them.
Answer with JSON alone: {{"name": "...", "description": "...", "parts": []}}"""
WANTED = {
    "aspect": "the subject that they share, in one to three words, with no judgement in it.",
    "issue": "the specific problem, request or praise that they share, in two to five words.",
}
MERGING = """\
These are the {noun}s that were found in customer reviews. List the pairs that mean the same and should be merged. \
Being related is not enough, so there may be none.
Answer with JSON alone: {{"merges": [{{"name": "...", "into": "..."}}]}}"""


@dataclass(frozen=True)
class Cluster:
    """An aspect or issue under its local `name`, with its distinct typical `passages`. A fixed one keeps the name."""

    name: str
    passages: list[str]
    is_fixed: bool = False

    @property
    def held_out(self) -> list[str]:
        """Every other passage, so that the two halves are about as typical."""
        held = self.passages[1::2][:HELD_OUT]
        return held if len(held) >= FEWEST_HELD_OUT else self.passages[1:]

    @property
    def shown(self) -> list[str]:
        """Those that it is named from."""
        return [text for text in self.passages if text not in self.held_out][:SHOWN]


@dataclass
class Naming:
    """`renamed` maps local names to the model's. All else goes by the final names.

    Of all `clusters`, the model was asked about `asked`, and the passages bore out `borne_out`.
    """

    clusters: int = 0
    asked: int = 0
    borne_out: int = 0
    renamed: dict[str, str] = field(default_factory=dict)
    descriptions: dict[str, str] = field(default_factory=dict)
    splits: dict[str, list[str]] = field(default_factory=dict)
    merges: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Namer:
    """Names clusters of one `noun`, aspect or issue, in a `language`."""

    teacher: LanguageModelTeacher
    noun: str
    language: str

    def name(self, clusters: Sequence[Cluster], questions: int) -> Naming:
        """Name as many of the clusters, from the first, as so many questions allow."""
        for_merges = 1 + MOST_MERGES if questions >= 4 * (1 + MOST_MERGES) else 0
        asked = [cluster for cluster in clusters if len(cluster.held_out) >= FEWEST_HELD_OUT]
        asked = asked[: (questions - for_merges) // 2]
        offers = [(cluster, offer) for cluster, offer in zip(asked, self._offers(asked), strict=True) if offer]
        trials = [(cluster, offer["name"], _twins(offer["name"], offers)) for cluster, offer in offers]
        fits = self._are_borne_out(trials, clusters)
        naming = Naming(len(clusters), len(asked), sum(fits))
        owners = {cluster.name.casefold(): cluster.name for cluster in clusters}
        for cluster, offer in (pair for pair, is_fit in zip(offers, fits, strict=True) if is_fit):
            _accept(cluster, offer, naming, owners)
        naming.merges = {name: naming.renamed.get(into, into) for name, into in naming.merges.items()}
        if for_merges and len(clusters) > 1 and any(fits):
            naming.merges |= self._merges(clusters, naming)
        return naming

    def _offers(self, clusters: Sequence[Cluster]) -> list[dict[str, Any] | None]:
        text = {"type": "string"}
        schema = record(name=text, description=text, parts=list_of(text, MOST_PARTS))
        task = NAMING.format(language=self.language, wanted=WANTED[self.noun])
        answers = self.teacher.asker.ask([Question(task, {"passages": c.shown}, schema, 200) for c in clusters])
        offers: list[dict[str, Any] | None] = []
        for cluster, answer in zip(clusters, answers, strict=True):
            if not answer:
                offers.append(None)
                continue
            name = cluster.name if cluster.is_fixed else as_name(answer["name"], cluster.shown)
            parts = list(dict.fromkeys(filter(None, (as_name(part, cluster.shown) for part in answer["parts"]))))
            description = as_description(answer["description"], cluster.shown)
            offers.append({"name": name, "description": description, "parts": parts} if name else None)
        return offers

    def _are_borne_out(self, trials: list[tuple[Cluster, str, tuple]], clusters: Sequence[Cluster]) -> list[bool]:
        """For each cluster, name and further clusters that may share it: whether the name tells its passages apart."""
        own, mixed = [set(cluster.held_out) for cluster, _, _ in trials], []
        for cluster, _, akin in trials:
            others = {text for other in clusters if other not in akin for text in other.held_out}
            decoys = _drawn(others - set(cluster.passages), cluster.passages[0])[:DECOYS]
            mixed.append(_drawn({*cluster.held_out, *decoys}, ""))
        verdicts = self.teacher.fit([(name, texts) for (_, name, _), texts in zip(trials, mixed, strict=True)])
        borne_out = []
        for members, texts, fits in zip(own, mixed, verdicts, strict=True):
            is_own = np.array([text in members for text in texts])
            is_met = (fits[is_own] > 0).mean() >= LEAST_FIT
            borne_out.append(bool(is_met and (fits[~is_own] > 0).sum() <= MOST_DECOY_FIT * (~is_own).sum()))
        return borne_out

    def _merges(self, clusters: Sequence[Cluster], naming: Naming) -> dict[str, str]:
        """Those that the model proposes, if the one's passages fit the other's name."""
        final = {naming.renamed.get(cluster.name, cluster.name): cluster for cluster in clusters}
        shown = {mask(name): name for name in sorted(final)}
        schema = record(merges=list_of(record(name=one_of(shown), into=one_of(shown)), MOST_MERGES))
        (answer,) = self.teacher.asker.ask(
            [Question(MERGING.format(noun=self.noun), {"names": list(shown)}, schema, 300)]
        )
        pairs: dict[str, str] = {}
        for pair in answer["merges"] if answer else ():
            name, into = shown[pair["name"]], shown[pair["into"]]
            if name != into and into not in pairs | naming.merges and len(final[name].held_out) >= FEWEST_HELD_OUT:
                pairs[name] = into
        fits = self._are_borne_out([(final[name], into, (final[into],)) for name, into in pairs.items()], clusters)
        return {name: into for (name, into), is_fit in zip(pairs.items(), fits, strict=True) if is_fit}


def _twins(name: str, offers: list[tuple[Cluster, dict[str, Any]]]) -> tuple[Cluster, ...]:
    """The two clusters that got this name, which may be one thing. A name that more got is rather too wide."""
    alike = tuple(cluster for cluster, offer in offers if offer["name"].casefold() == name.casefold())
    return alike if len(alike) == 2 else ()


def _accept(cluster: Cluster, offer: dict[str, Any], naming: Naming, owners: dict[str, str]) -> None:
    """A name that another cluster has already is not given twice, and speaks for a merge."""
    name, owner = cluster.name, owners.setdefault(offer["name"].casefold(), cluster.name)
    if owner != name:
        naming.merges[name] = owner
    elif offer["name"].casefold() != name.casefold():
        name = naming.renamed[cluster.name] = offer["name"]
    if offer["description"]:
        naming.descriptions[name] = offer["description"]
    if len(offer["parts"]) > 1:
        naming.splits[name] = offer["parts"]


def _drawn(texts: Collection[str], salt: str) -> list[str]:
    """In an order that looks random, and that barely changes when other texts come or go."""
    listed = sorted(texts)
    return [listed[at] for at in np.argsort(text_keys([salt + text for text in listed]), kind="stable")]
