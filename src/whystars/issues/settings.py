"""The `issues` section of params.yaml, and the constants that tune the model."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from pydantic import NonNegativeInt

from whystars.core.settings import Settings


class IssueSettings(Settings):
    """How many issues to look for, how many passages the encoder reads, and whether the catalogue is used."""

    most: NonNegativeInt = 100
    most_praise: NonNegativeInt = 15
    training_passages: NonNegativeInt = 2_500
    budget: NonNegativeInt = 5_000
    catalogue: bool = True


@dataclass(frozen=True)
class Bar:
    """What the teacher's log-odds must reach: `odds` at this `likeness`, and `slope` less for each unit above it."""

    likeness: float
    odds: float
    slope: float = 0.0

    def is_met(self, likeness: ArrayLike, odds: ArrayLike) -> np.ndarray:
        """Whether the two together are enough."""
        return np.asarray(odds) >= self.odds - self.slope * (np.asarray(likeness) - self.likeness)


@dataclass(frozen=True)
class Tuning:
    """Likenesses are those of `Profiles.likeness`: about 0.05 for unrelated passages, and 0.4 for a paraphrase."""

    # Profiles. Words and meanings err in different ways, and their even blend beats either.
    word_share: float = 0.5
    pair_weight: float = 0.5
    unseen_word: float = 3.0
    unseen_pair: float = 0.5
    # A word in more than this share of the passages tells nothing, unless the file is tiny.
    common_word: float = 0.025
    fewest_uses_of_common_word: int = 30
    # In mean variances. Whitening in full would blow up the directions that hold only noise.
    whitening_floor: float = 8.0
    # The multilingual encoder goes still more by the thing spoken of, and is whitened more.
    multilingual_floor: float = 3.0
    # More dimensions or steps cost time, and change next to nothing.
    dimensions: int = 128
    # A guessed meaning is more typical than the true one, so at full length it would be nearer to every issue.
    student_length: float = 0.85
    student_steps: int = 8
    student_penalty: float = 0.3
    # One in so many of the corpus' passages joins the sample's in the whitening.
    corpus_stride: int = 8
    # The encoder is spared a passage unless the student has never seen more than this share of its words.
    least_doubt: float = 0.2
    # Praise gets this share of the problems' training passages, and only so much of it is studied.
    praise_share: float = 0.25
    most_praise_studied: int = 2_000

    # Members. A lower bar finds more wordings of an issue, and more passages that only share its topic.
    member: float = 0.19
    further_member: float = 0.17
    most_per_passage: int = 3
    # A confidence is 0.5 at the bar, and its log-odds rise by 1 for each such step above it.
    confidence_scale: float = 0.1
    # A passage that is less likely to be specific, or is of no kind, must be nearer by the handicap.
    least_specific: float = 0.3
    doubtful_handicap: float = 0.1
    # The passage before counts for this much, and only toward an issue that the passage has some likeness to itself.
    context_weight: float = 0.5
    context_floor: float = 0.1
    context_handicap: float = 0.04
    # A prototype loses this share of the mean of its nearest passages on the other side.
    contrast: float = 0.7
    contrast_neighbours: int = 20
    # Among many more than this, the nearest would be those of the issue itself whose kind was misread.
    most_contrasted: int = 2_500

    # Seeds. A name counts for less than the wordings do together.
    name_weight: float = 0.3
    seed_member: float = 0.25
    fewest_reviews: int = 3
    # For each factor e by which its part of the catalogue is rarer in the reviews than the commonest part.
    foreign_handicap: float = 0.03
    # With as many members as it has wordings, a seed has moved half of `adaptation` toward them.
    adaptation: float = 0.6
    seed_wordings: int = 8
    # The teacher often denies a name that is no sentence, so a close likeness makes up for its doubt.
    holding: Bar = Bar(0.4, -1.5, 20)
    # The multilingual teacher was taught such names, so below these log-odds no likeness or wording overrules it.
    multilingual_odds: float = -2.0
    # It must be this much surer for each passage that a seed has fewer than `ample_seed`.
    small_seed_odds: float = 0.22
    ample_seed: int = 10
    least_closeness: float = 0.32
    # A seed that is this close gets a second hearing, and then a name from its own passages.
    close_seed: float = 0.36
    fewest_to_rename: int = 4
    passages_checked: int = 3
    # The checked passages lie further down a larger seed's members, and further the more passages there are in all.
    passages_per_stride: int = 1_500
    fewest_strides: int = 5
    most_strides: int = 15

    # Clusters. Passages that are nearer than `explained` to a seeded issue are left out of them.
    explained: float = 0.3
    cluster_likeness: float = 0.2
    # Linkage needs the square of this in memory.
    most_clustered: int = 4_000
    # A few alike passages turn up by chance among thousands.
    fewest_in_cluster: int = 3
    passages_per_further_review: int = 1_000
    # A cluster is made of the reviews' own words, so it is nearer to any passage than a seed is.
    cluster_scale: float = 0.85
    # Its members' mean likeness to its prototype, beyond what each adds by being part of that prototype.
    least_cohesion: float = 0.19
    own_likeness: float = 0.65
    least_specific_cluster: float = 0.75
    # The fewer its passages, the surer the teacher must be that they imply its name.
    cluster_odds: float = -3.5
    small_cluster_odds: float = 6.0
    one_group_weight: int = 3

    # Merging, by the cosine of two groups' mean meanings. The catalogue's names read better, so they weigh more.
    merging: Bar = Bar(0.55, -0.3, 3)
    # From here on the passages are heard too; and between two of the catalogue's problems, from `coinciding` on.
    close_merging: Bar = Bar(0.7, -2.5)
    mutual_odds: float = -3.0
    coinciding: float = 0.85
    merges_tried: int = 2
    catalogue_weight: int = 3
    absorbing: Bar = Bar(0.31, -3.5)

    # Names. A phrase's merit is its likeness to the group's centre, with these bonuses and costs.
    passages_named_from: int = 25
    longest_name: int = 7
    names_read: int = 6
    name_side_weight: float = 0.3
    whole_clause_bonus: float = 0.1
    name_word_cost: float = 0.01
    strange_word_cost: float = 0.03
    # A phrase that is not in the main language names a group only if no other will do.
    foreign_name_cost: float = 0.5
    # The teacher takes even a dish's name for a mild complaint, so it must be sure.
    name_odds: float = 4.0

    # Sub-issues. A word adds nothing if the issue's prototype gives it this share of its heaviest weight.
    core_word: float = 0.4
    subissue_likeness: float = 0.2
    subissue_member: float = 0.25
    fewest_to_divide: int = 15
    fewest_in_subissue: int = 4
    least_subissue_share: float = 0.05
    most_subissue_share: float = 0.7
    most_subissues: int = 6
    shared_phrase_share: float = 0.5
    longest_subissue_name: int = 3

    # The user's issues win a close call. One takes over a discovered issue that is this near, and that implies it.
    own_head_start: float = 0.04
    same_as_own: float = 0.28
    # Each example is a weak prototype too, so that it finds itself however unlike the others it is.
    example_scale: float = 0.4
    same_odds: float = -1.0
    # A name outlasts a refit if this share of its examples fall into one issue.
    known_examples: int = 8
    known_share: float = 0.5

    # The watch list, by closeness to an example. The student screens, and above `watch_sure` the teacher has no say:
    # it denies many a true paraphrase, and here a miss is the worse error.
    watch_word_share: float = 0.35
    watch_family_weight: float = 1.0
    watch_borrow: float = 0.3
    watch_handicap: float = 0.12
    watch_screen: float = 0.4
    watching: Bar = Bar(0.45, 0.0, 30)
    watch_sure: float = 0.52
    # Across languages closeness is less sure and the teacher surer. A match must then be sure, and reach these odds.
    watch_foreign_odds: float = -3.8
    watch_borrow_odds: float = -2.5


TUNING = Tuning()
