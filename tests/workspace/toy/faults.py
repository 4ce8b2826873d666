"""TOY_FAULT=STAGE:KIND makes a toy stage go wrong after it has written part of its output."""

import errno
import os
import time
from pathlib import Path

from whystars.core.errors import InputError


def strike(stage):
    name, _, kind = os.environ.get("TOY_FAULT", "").partition(":")
    if name != stage.name:
        return
    sign = Path(stage.paths.root.parent, "struck")
    first_time = not sign.exists()
    with sign.open("a") as file:
        file.write(f"{os.getpid()}\n")
    if kind == "hang":
        time.sleep(600)
    if kind == "full":
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    if kind == "input":
        raise InputError("This input is bad.")
    if kind == "bug" or (kind == "once" and first_time):
        raise ZeroDivisionError("a toy fault")
