"""The `ratings` section of params.yaml."""

from typing import Literal

from pydantic import Field

from whystars.core.settings import Settings

Form = Literal["blend", "paper", "code"]


class RatingSettings(Settings):
    """The latent rating regression."""

    form: Form = Field("blend", description="`paper` and `code` read words alone; `blend` adds the mentions' sentiment")
    vocabulary: int = Field(4000, ge=1, description="The most frequent words that get a weight")
