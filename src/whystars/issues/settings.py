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
    usual_word: float = 0.8
    least_word_weight: float = 0.1
    pair_weight: float = 0.5
    unseen_word: float = 3.0
    unseen_pair: float = 0.5
    whitening_floor: float = 4.0
    dimensions: int = 192
    student_length: float = 1.0
    student_penalty: float = 0.3
    student_steps: int = 8
    name_weight: float = 0.3
    most_clustered: int = 4000
    name_side_weight: float = 0.3
    names_read: int = 10
    negation_reach: int = 3
    longest_name: int = 7
    whole_clause_bonus: float = 0.05
    name_word_cost: float = 0.01
    most_per_passage: int = 3
    member: float = 0.3
    further_member: float = 0.22
    fewest_reviews: int = 3
    passages_per_further_review: int = 1000
    seed_member: float = 0.3
    adaptation: float = 1.0
    seed_wordings: int = 8
    explained: float = 0.36
    cluster_likeness: float = 0.2
    passages_named_from: int = 12
    sided_share: float = 0.6
    holding_odds: float = -3.0
    passages_checked: int = 3
    surest_odds: float = 2.0
    merges_tried: int = 2
    merge_likeness: float = 0.4
    merge_odds: float = 0.0
    odds_per_likeness: float = 8.0
    one_group_weight: int = 3
    least_specific: float = 0.5


TUNING = Tuning()
