"""Opening the encoder and the teacher. Each is loaded when it is first asked, since importing torch takes seconds."""

from collections.abc import Callable
from functools import cache
from typing import Any, cast

from whystars.core.settings import Device
from whystars.languages.language import Language
from whystars.pretrained.hub import locate
from whystars.pretrained.protocols import Encoder, Teacher


class _Lazy:
    def __init__(self, load: Callable[[], object]) -> None:
        self._load = cache(load)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._load(), name)


def open_encoder(model: dict[str, str], device: Device = "auto") -> Encoder:
    """The encoder that `describe` found."""

    def load() -> Encoder:
        from whystars.pretrained.encoder import TransformerEncoder

        return TransformerEncoder(locate(model), device)

    return cast(Encoder, _Lazy(load))


def open_teacher(model: dict[str, str], language: Language, device: Device = "auto") -> Teacher:
    """The teacher that `describe` found, asking its questions in this language."""

    def load() -> Teacher:
        from whystars.pretrained.teacher import InferenceTeacher

        return InferenceTeacher(locate(model), language, device)

    return cast(Teacher, _Lazy(load))
