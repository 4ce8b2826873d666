"""Opening the encoder and the teacher. Neither loads its network before the store lacks an answer."""

from collections.abc import Callable

from whystars.core.settings import Device
from whystars.languages.language import Language
from whystars.pretrained.encoder import TransformerEncoder
from whystars.pretrained.hub import MULTILINGUAL_ENCODER, MULTILINGUAL_TEACHER, PINNED, describe, pinned
from whystars.pretrained.protocols import Encoder, Teacher
from whystars.pretrained.store import NO_STORE, AnswerStore
from whystars.pretrained.teacher import InferenceTeacher

# A model of another kind is listed here, under the name that the `pretrained` section gives it.
ENCODERS: dict[str, Callable[[dict[str, str], Device, AnswerStore], Encoder]] = {}
TEACHERS: dict[str, Callable[[dict[str, str], Language, Device, AnswerStore], Teacher]] = {}


def find_model(name: str) -> dict[str, str]:
    """A model's name and revision. A listed one's revision is its name. Any but a pinned one is fetched for it."""
    if name in PINNED:
        return pinned(name)
    return {"name": name, "revision": name} if name in ENCODERS.keys() | TEACHERS.keys() else describe(name)


def open_encoder(model: dict[str, str], device: Device = "auto", store: AnswerStore = NO_STORE) -> Encoder:
    """The encoder that `find_model` found."""
    return ENCODERS.get(model["name"], TransformerEncoder)(model, device, store)


def open_teacher(
    model: dict[str, str], language: Language, device: Device = "auto", store: AnswerStore = NO_STORE
) -> Teacher:
    """The teacher that `find_model` found, for reviews in this language."""
    if model["name"] in TEACHERS:
        return TEACHERS[model["name"]](model, language, device, store)
    teacher = InferenceTeacher(model, device, store)
    # A copy in a folder goes unscreened, since the encoder may be out of reach.
    if model != pinned(MULTILINGUAL_TEACHER):
        return teacher
    # Every run imports this module, and the screen is slow to import.
    from whystars.pretrained.screen import ScreenedTeacher

    return ScreenedTeacher(teacher, open_encoder(pinned(MULTILINGUAL_ENCODER), device, store))
