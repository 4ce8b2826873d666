"""How much of the machine this process may use. A container's limits count, not what its host has."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath

import psutil

CORES_VARIABLE = "WHYSTARS_CORES"
# For each version of cgroups, by the controller's name in /proc/self/cgroup: its folder, limit, usage and file cache.
_MEMORY_FILES = {
    "": ("", "memory.max", "memory.current", "inactive_file"),
    "memory": ("memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
}


def usable_cores() -> int:
    """The cores that affinity and a container's quota allow, or the number in WHYSTARS_CORES. 1 in a scoring worker."""
    given = os.environ.get(CORES_VARIABLE, "")
    return int(given) if given.isdecimal() and int(given) else _allowed_cores()


def usable_memory(system: Path = Path("/")) -> int:
    """The bytes still to be had without swapping or passing a container's limit. `system` holds proc/ and sys/."""
    return max(0, min([psutil.virtual_memory().available, *_room_in_groups(system)]))


@cache
def _allowed_cores() -> int:
    from joblib import cpu_count

    return cpu_count()


def _room_in_groups(system: Path) -> Iterator[int]:
    """A limit may be set on the process's own control group, or on any above it."""
    membership = system / "proc/self/cgroup"
    for line in membership.read_text().splitlines() if membership.exists() else ():
        _, controller, own = line.split(":", 2)
        if controller in _MEMORY_FILES:
            mount, *files = _MEMORY_FILES[controller]
            group = PurePosixPath(own.lstrip("/"))
            for level in (group, *group.parents):
                # A group without a limit has no such file, or says `max`.
                with suppress(OSError, ValueError):
                    yield _room_in(system / "sys/fs/cgroup" / mount / level, *files)


def _room_in(group: Path, limit: str, usage: str, file_cache: str) -> int:
    room = int((group / limit).read_text()) - int((group / usage).read_text())
    figures = dict(line.split() for line in (group / "memory.stat").read_text().splitlines())
    # The usage includes cached files, which the kernel drops when it needs the room.
    return room + int(figures.get(file_cache, 0))
