"""Where torch runs a model."""

import torch

from whystars.core.errors import InputError
from whystars.core.settings import Device


def choose_device(wanted: Device = "auto") -> Device:
    """The name of a device that this machine has. `auto` takes a GPU if there is one."""
    present: dict[Device, bool] = {
        "cuda": torch.cuda.is_available(),
        "mps": torch.backends.mps.is_available(),
        "cpu": True,
    }
    if wanted == "auto":
        return next(name for name, is_present in present.items() if is_present)
    if not present.get(wanted):
        raise InputError(f"`device` is {wanted}, but torch finds no such device here. Set it to auto or cpu.")
    return wanted


def has_half_precision(device: str) -> bool:
    """Half precision is twice as fast on a processor that has it, and far slower on one that has not."""
    return device == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
