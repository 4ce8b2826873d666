"""The `issues` section of params.yaml, and the constants that tune the model."""

from dataclasses import dataclass

from pydantic import NonNegativeInt

from whystars.core.settings import Settings


class IssueSettings(Settings):
    """How many issues to look for, how many passages the encoder reads, and whether the catalogue is used."""

    most: NonNegativeInt = 100
    most_praise: NonNegativeInt = 15
    training_passages: NonNegativeInt = 4_000
    budget: NonNegativeInt = 5_000
    catalogue: bool = True


@dataclass
class Tuning:
    word_share: float = 0.5
    pair_weight: float = 0.5
    unseen_word: float = 3.0
    unseen_pair: float = 0.5
    whitening_floor: float = 8.0
    dimensions: int = 128
    student_length: float = 1.0
    student_penalty: float = 0.3
    student_steps: int = 8
    name_weight: float = 0.3
    most_clustered: int = 4000
    name_side_weight: float = 0.3
    names_read: int = 8
    negation_reach: int = 3
    longest_name: int = 7
    whole_clause_bonus: float = 0.05
    name_word_cost: float = 0.01
    most_per_passage: int = 3
    member: float = 0.27
    further_member: float = 0.2
    fewest_reviews: int = 3
    passages_per_further_review: int = 1000
    seed_member: float = 0.25
    adaptation: float = 0.6
    cluster_scale: float = 0.8
    fewest_in_cluster: int = 4
    cluster_odds: float = -1.5
    seed_wordings: int = 8
    explained: float = 0.32
    cluster_likeness: float = 0.22
    passages_named_from: int = 12
    sided_share: float = 0.6
    holding_odds: float = -3.0
    passages_checked: int = 3
    surest_assent: float = 2.0
    surest_denial: float = 6.0
    foreign_handicap: float = 0.02
    sure_seed: float = 0.4
    holding_per_likeness: float = 20.0
    doubtful_handicap: float = 0.12
    own_head_start: float = 0.04
    context_weight: float = 0.5
    context_handicap: float = 0.04
    context_floor: float = 0.1
    least_doubt: float = 0.2
    corpus_stride: int = 8
    most_praise_studied: int = 2000
    praise_share: float = 0.25
    same_as_own: float = 0.33
    same_odds: float = -1.0
    known_examples: int = 8
    known_share: float = 0.5
    confidence_scale: float = 0.1
    subissue_member: float = 0.25
    subissue_likeness: float = 0.2
    core_word: float = 0.15
    fewest_to_divide: int = 15
    fewest_in_subissue: int = 4
    least_subissue_share: float = 0.05
    most_subissue_share: float = 0.7
    most_subissues: int = 6
    shared_phrase_share: float = 0.5
    longest_subissue_name: int = 3
    watch_borrow: float = 0.3
    watch_screen: float = 0.27
    watch_likely: float = 0.3
    watch_sure: float = 0.6
    watch_odds: float = 0.0
    watch_odds_per_likeness: float = 15.0
    merges_tried: int = 2
    merge_likeness: float = 0.4
    merge_odds: float = 0.0
    odds_per_likeness: float = 8.0
    one_group_weight: int = 3
    least_specific: float = 0.5


TUNING = Tuning()
