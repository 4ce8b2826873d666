"""The `sentiment` section of params.yaml, and what tunes the student."""

from typing import ClassVar

from pydantic import NonNegativeInt

from whystars.core.settings import Settings


class SentimentSettings(Settings):
    """The teacher reads at most `teacher_budget` passages, those that the student doubts most."""

    retired = {
        "training_mentions": "The student starts taught; `sentiment.teacher_budget` is all that the teacher reads."
    }

    teacher_budget: NonNegativeInt = 6_000
    learn_from_stars: bool = True

    # The budget is spent in rounds, since what the student learns in one changes what it doubts in the next.
    rounds: ClassVar[int] = 2
    # Passages are drawn by their doubt to this power. Taking only the most doubtful would teach one lesson many times.
    doubt_power: ClassVar[float] = 3.0
    # This share of the budget goes to a random sample, on which the student's agreement is measured.
    held_out: ClassVar[float] = 0.08
    # This share goes to what the finished student still doubts, by a threshold that later files get too.
    reserve: ClassVar[float] = 0.3
    # One of the corpus' passages counts for this much, beside one of the user's own that the teacher read.
    corpus_weight: ClassVar[float] = 0.2
    # The student's share in each part of a READING where the teacher has spoken too. It knows the file's own words.
    student_share: ClassVar[tuple[float, ...]] = (0.4, 0.4, 0.0, 0.15, 0.2, 0.2)
    # The multilingual teacher is less sure than the English one, so the rest of a review settles its close calls: by
    # this share of their mean log-odds, each counted up to the second figure.
    context_weight: ClassVar[float] = 0.3
    surest_context: ClassVar[float] = 4.0
    # In log-odds: how far a field such as Cons makes a passage an opinion, and one of its side.
    field_evidence: ClassVar[float] = 3.0
    # A clear opinion on an aspect is evidence that the passage is about it; none is evidence against.
    opinion_evidence: ClassVar[float] = 0.25
    usual_opinion: ClassVar[float] = 3.5


class StudentSettings(Settings):
    """Penalties are on the squared weights. More steps or grams cost time, and change next to nothing."""

    most_grams: ClassVar[int] = 60_000
    penalty: ClassVar[float] = 0.3
    stars_penalty: ClassVar[float] = 0.7
    steps: ClassVar[int] = 50
