"""What a process settles before it imports the large libraries."""

import atexit
import gc
import os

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


def silence_libraries() -> None:
    """Call before importing DVC, Prefect or the Hugging Face client. Child processes inherit it."""
    os.environ.update(NO_TELEMETRY)
    for name, value in NO_PROGRESS_BARS.items():
        os.environ.setdefault(name, value)


def collect_garbage_seldom() -> None:
    """By default the collector walks the libraries' objects again and again, which doubles the time to load a model."""
    gc.set_threshold(200_000, 20)
    atexit.register(gc.freeze)
