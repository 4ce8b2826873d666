import json
import os
import subprocess
import sys

import pytest

from whystars.core.environment import NO_SPINNING, THREAD_COUNTS

SCRIPT = """
from whystars.core.environment import settle_threads
settle_threads()
import json, numpy, pyarrow, threadpoolctl
print(json.dumps([pyarrow.cpu_count(), [pool["num_threads"] for pool in threadpoolctl.threadpool_info()]]))
"""


def test_libraries_take_the_cores_that_are_allowed_and_blas_takes_one():
    unset = {name: value for name, value in os.environ.items() if name not in (*NO_SPINNING, *THREAD_COUNTS)}
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], env=unset | {"WHYSTARS_CORES": "7"})
    arrow, blas = json.loads(output)
    assert arrow == 7
    assert set(blas) <= {1}


@pytest.mark.slow
def test_nltk_is_imported_without_the_libraries_that_can_still_be_imported_after_it():
    script = (
        "import sys; from whystars.core.environment import import_nltk_alone; import_nltk_alone();"
        "print(*(name in sys.modules for name in ('nltk', 'sklearn', 'scipy.stats'))); import sklearn.cluster"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["True", "False", "False"]
