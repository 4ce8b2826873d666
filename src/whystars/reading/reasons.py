"""Why a row is not used."""

from enum import IntEnum


class Reason(IntEnum):
    """Stored as numbers; users see the names, in lower case."""

    USABLE = 0
    EMPTY = 1
    NO_LETTERS = 2
    NON_ANSWER = 3
    OTHER_LANGUAGE = 4
    REPEAT = 5
    REPLACED = 6
    MALFORMED = 7

    @property
    def label(self) -> str:
        """The name that users see."""
        return self.name.lower()


# These are someone's review all the same, so their ratings count in averages.
TEXTLESS = (Reason.EMPTY, Reason.NO_LETTERS, Reason.NON_ANSWER, Reason.OTHER_LANGUAGE)

MEANINGS = {
    Reason.EMPTY.label: "with no text",
    Reason.NO_LETTERS.label: "with no words",
    Reason.NON_ANSWER.label: 'with a non-answer such as "N/A"',
    Reason.OTHER_LANGUAGE.label: "in another language",
    Reason.REPEAT.label: "repeated",
    Reason.REPLACED.label: "replaced by a later row with the same id",
    Reason.MALFORMED.label: "that could not be cut into the file's columns",
}
