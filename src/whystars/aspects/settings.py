"""The `discovery` and `segment` sections of params.yaml, and the constants that tune their models.

The constants were chosen on SemEval's training sentences, on other development rows and on public exports.
"""

from typing import ClassVar, Literal

from pydantic import NonNegativeInt, PositiveInt

from whystars.core.settings import Settings


class HeadingSettings:
    """How a passage is filed under the catalogue's headings. The weights turn each sign into log-odds."""

    # A heading's prototype is half its cue words and half its examples: either alone files fewer passages rightly.
    cue_share: ClassVar = 0.5
    # A heading with few examples leans on its cues: this many empty examples are counted in.
    example_shrinkage: ClassVar = 3
    # Most of the file's mean is taken out, since it stands for the subject. All of it would blur its main aspect.
    centring: ClassVar = 0.7
    prototype_weight: ClassVar = 12.0
    cue_weight: ClassVar = 2.5
    # The nearest examples know that cold soup is food and not weather. The floor spares headings that have none.
    neighbour_weight: ClassVar = 0.5
    neighbour_temperature: ClassVar = 0.05
    neighbour_floor: ClassVar = 0.01
    # Every domain of the corpus is a little like the file, and this power leaves the few that count.
    domain_power: ClassVar = 4
    # Passages under no heading are a quarter of the corpus, and would take too many.
    unfiled_odds: ClassVar = -0.5
    # What the file often speaks of is likelier in a doubtful passage. At full weight the largest heading takes all.
    prior_weight: ClassVar = 0.7
    prior_rounds: ClassVar = 3


class DiscoverySettings(Settings):
    """`aspects` fixes their number; by default the data decides it, up to `most_aspects`.

    `known` says what known_aspects.yaml keeps: its `names` for aspects of the same meaning, `all` its aspects
    beside any new ones, or `only` them.
    """

    aspects: PositiveInt | None = None
    most_aspects: PositiveInt = 16
    known: Literal["names", "all", "only"] = "names"
    wordnet: bool = True

    # This many passages measure a share of 1% to within a third of itself.
    passages: ClassVar = 4000
    # An aspect has this share of the passages, about a third of which are about nothing. Below it, misfiled ones
    # dominate.
    least_share: ClassVar = 0.007
    fewest_reviews: ClassVar = 3
    # A heading with less than this share in like domains needs several times as many passages, since it is mostly
    # raised by a word in another sense: `bedroom` in reviews of a television.
    usual_share: ClassVar = 0.003
    foreign_factor: ClassVar = 3.5
    # A heading that the file bears out is also voiced in its own cue words, in this share of its passages.
    least_cued: ClassVar = 0.25
    # A seed has this share of its uses in its aspect's passages. A word from outside the catalogue must be near too.
    seed_loyalty: ClassVar = 0.45
    seed_nearness: ClassVar = 0.3
    fewest_seeds: ClassVar = 3
    most_seeds: ClassVar = 14
    # Cosines of a topic's core word to the topic and to its heaviest word, and of a topic that restates the subject.
    core_nearness: ClassVar = 0.42
    head_nearness: ClassVar = 0.45
    subject_nearness: ClassVar = 0.4
    # Small topics are mostly stray nouns, so a topic needs more passages than a heading.
    topic_factor: ClassVar = 2
    # A topic is an aspect of its own if no heading has this share of its passages, and reviewers often judge it.
    # What is named and seldom judged is the setting, as `flight` is in reviews of a lounge.
    explained_share: ClassVar = 0.3
    least_judged: ClassVar = 0.12
    # The cosine of two aspects' words at which a known name passes from one to the other.
    same_meaning: ClassVar = 0.6


class NamingSettings:
    """How words are grouped into sub-aspects, and how a group of words gets its name."""

    candidates: ClassVar = 20
    # A name has at least this share of the heaviest word's weight, which keeps out `entity` and its like.
    lightest_name: ClassVar = 0.15
    # What the words that are kinds of a candidate count for, beside its own uses.
    cover_weight: ClassVar = 0.7
    # The cosine at which a word joins a sub-aspect: near enough for `waiter` and `waitress`, not for `chef`.
    same_part: ClassVar = 0.55
    fewest_uses: ClassVar = 3
    most_parts: ClassVar = 12
    most_part_words: ClassVar = 12


class SegmentSettings(Settings):
    """Chi-square adds `new_words` to each aspect in each of `rounds`.

    The encoder reads `training_passages` to teach the classifiers, and about `encoder_budget` doubtful ones more.
    Without `headings`, the seed words alone label the passages.
    """

    rounds: NonNegativeInt = 10
    new_words: PositiveInt = 5
    training_passages: PositiveInt = 6000
    encoder_budget: NonNegativeInt = 2000
    headings: bool = True

    # A word is averaged with this many neighbours, which moves `bagel` toward food in general.
    neighbours: ClassVar = 8
    # Nearness to an aspect is to its seeds' centre and to its nearest seed, since seeds may name different things.
    nearest_seed_weight: ClassVar = 0.45
    # A rival counts against a word once their cosine passes what unrelated words reach.
    rival_floor: ClassVar = 0.2
    rival_weight: ClassVar = 0.6
    # The least affinity of a seed, and of a word that chi-square or WordNet added.
    seed_affinity: ClassVar = 0.6
    keyword_affinity: ClassVar = 0.55
    # They may add only words that are this near an aspect, and nearer to it than to any rival, or the lists drift.
    keyword_nearness: ClassVar = 0.2
    # For the same reason, this share of a new keyword's uses is in the aspect's passages already.
    keyword_loyalty: ClassVar = 0.5
    # A lone seed marks few of its aspect's passages, so less is asked, up to the second number of seeds.
    lone_seed_loyalty: ClassVar = 0.15
    few_seeds: ClassVar = (1, 3)

    # A passage whose best word has this affinity is as likely about the aspect as not, at the usual coverage.
    even_affinity: ClassVar = 0.45
    affinity_scale: ClassVar = 0.1
    usual_coverage: ClassVar = 0.3
    coverage_bounds: ClassVar = (0.15, 0.6)
    # Likeness to the aspect's other passages, above what any passage reaches, adds to the words' evidence.
    prototype_weight: ClassVar = 0.3
    prototype_floor: ClassVar = 0.2

    # An aspect owns a heading if its words are in this share of the heading's passages.
    owning_share: ClassVar = 0.5
    # The headings have no say on an aspect if they hold under the first share of its passages, as for one that is
    # narrower than any heading, and their full say from the second.
    trust_bounds: ClassVar = (0.2, 0.5)
    # The words and the headings err differently, so together they count for more than one.
    view_weight: ClassVar = 0.6
    # The labels' share in the answer, beside that of the classifier that they taught, which blurs rare words.
    label_weight: ClassVar = 0.6
    # That classifier is held back so that it smooths the labels; those that learn from its answers copy them.
    penalty: ClassVar = 1.5
    student_penalty: ClassVar = 0.5
    # Evidence is divided by this to weigh about as much as a unit vector does.
    evidence_feature: ClassVar = 0.3
    # The labels take in things that are only named in passing, so the odds of a mention are lower by this much.
    caution: ClassVar = 0.4
    # Where the aspects cover most of the talk, a passage is likely about one of them. If they are many, each has near
    # rivals that lower its odds, so the likeliest gains some: none up to the first number, and all from the second.
    lead_weight: ClassVar = 2.5
    lead_from: ClassVar = 0.35
    lead_aspects: ClassVar = (6, 10)

    # A noun of this affinity can be a mention's target.
    target_affinity: ClassVar = 0.38
    # From this chance a mention is a candidate, on which its opinion has the last word.
    candidate: ClassVar = 0.35
    inherited_confidence: ClassVar = 0.6
