"""Opening the encoder and the teacher. Neither loads its network before the store lacks an answer."""

from collections.abc import Callable

from whystars.core.settings import Device
from whystars.languages.language import Language
from whystars.pretrained.encoder import TransformerEncoder
from whystars.pretrained.protocols import Encoder, Teacher
from whystars.pretrained.store import NO_STORE, AnswerStore
from whystars.pretrained.teacher import InferenceTeacher

# A model of another kind is listed here, under the name that the `pretrained` section gives it.
ENCODERS: dict[str, Callable[[dict[str, str], Device, AnswerStore], Encoder]] = {}
TEACHERS: dict[str, Callable[[dict[str, str], Language, Device, AnswerStore], Teacher]] = {}


def open_encoder(model: dict[str, str], device: Device = "auto", store: AnswerStore = NO_STORE) -> Encoder:
    """The encoder that `describe` found."""
    return ENCODERS.get(model["name"], TransformerEncoder)(model, device, store)


def open_teacher(
    model: dict[str, str], language: Language, device: Device = "auto", store: AnswerStore = NO_STORE
) -> Teacher:
    """The teacher that `describe` found, asking its questions in this language."""
    return TEACHERS.get(model["name"], InferenceTeacher)(model, language, device, store)
