"""What a process settles before it imports the large libraries."""

import atexit
import ctypes
import gc
import os
import sys
from contextlib import suppress

from whystars.core.machine import usable_cores

NO_TELEMETRY = {
    "DO_NOT_TRACK": "1",
    "DVC_NO_ANALYTICS": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT": "false",
}
NO_PROGRESS_BARS = {"HF_HUB_DISABLE_PROGRESS_BARS": "1", "TQDM_DISABLE": "1", "TRANSFORMERS_VERBOSITY": "error"}
# glibc hands large blocks back to the system at once, and a transformer then spends a fifth of its time on page faults.
KEEP_FREED_MEMORY = {"MALLOC_TRIM_THRESHOLD_": str(2**27), "MALLOC_MMAP_THRESHOLD_": str(2**25)}
# Threads that share one operation spin while they wait for each other, which is ruinous beside other busy processes.
# OpenMP's can be told to sleep instead. Those of numpy's BLAS cannot, so it gets one.
NO_SPINNING = {
    "OMP_WAIT_POLICY": "PASSIVE",
    "KMP_BLOCKTIME": "0",
    "OPENBLAS_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
}
# Left alone, torch, scikit-learn, Arrow and the tokenizers count the host's cores, whatever a container allows.
THREAD_COUNTS = ("OMP_NUM_THREADS", "RAYON_NUM_THREADS")


def silence_libraries() -> None:
    """Call before importing DVC, Prefect or the Hugging Face client. Child processes inherit it."""
    os.environ.update(NO_TELEMETRY)
    for name, value in NO_PROGRESS_BARS.items():
        os.environ.setdefault(name, value)


def collect_garbage_seldom() -> None:
    """By default the collector walks the libraries' objects again and again, which doubles the time to load a model."""
    gc.set_threshold(200_000, 20)
    atexit.register(gc.freeze)


def settle_threads() -> None:
    """Call before importing numpy or torch. A variable that the user has set is left as it is."""
    for name, value in NO_SPINNING.items():
        os.environ.setdefault(name, value)
    for name in THREAD_COUNTS:
        os.environ.setdefault(name, str(usable_cores()))


def import_nltk_alone() -> None:
    """NLTK loads scikit-learn and SciPy's statistics if it can, which takes most of a second, for parts we never use.

    Only for processes of our own, since those parts of NLTK then stay unusable.
    """
    hidden = [name for name in ("sklearn", "scipy.stats") if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        with suppress(ImportError):
            import nltk  # noqa: F401
    finally:
        for name in hidden:
            del sys.modules[name]


def release_memory() -> None:
    """Hand back to the system what Arrow and the C library have freed but keep for later."""
    if arrow := sys.modules.get("pyarrow"):
        arrow.default_memory_pool().release_unused()
    if sys.platform == "linux" and hasattr(system := ctypes.CDLL(None), "malloc_trim"):
        system.malloc_trim(0)
