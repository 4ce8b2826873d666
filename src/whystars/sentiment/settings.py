"""The `sentiment` section of params.yaml."""

from pydantic import NonNegativeInt, PositiveInt

from whystars.core.settings import Settings


class SentimentSettings(Settings):
    """The teacher judges `training_mentions` to teach the student, and about `teacher_budget` doubtful ones."""

    training_mentions: PositiveInt = 8_000
    teacher_budget: NonNegativeInt = 10_000
    learn_from_stars: bool = True
