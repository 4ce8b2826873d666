"""Clauses that end in `but`, as those of Korean and Japanese do."""

import re

_KOREAN = re.compile(r"(?:지만|(?<=[았었했였없있])는데|으나)요?$")
_JAPANESE = re.compile(r"(?<=[すたいだんる])(?:が|けど|けれど)も?$")


def as_statement(clause: str) -> str:
    """Without that ending. A model reads `the room was small, but` as the start of praise."""
    return _JAPANESE.sub("", _KOREAN.sub("다", clause))
