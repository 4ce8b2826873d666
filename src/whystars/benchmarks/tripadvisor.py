"""The hotel reviews of Wang, Lu and Zhai (2010), with the guests' own aspect ratings."""

import csv
import re
import tarfile
from pathlib import Path, PurePosixPath

import pandas as pd

# In the order of a review's ratings and of the keyword file's lines.
ASPECTS = ["value", "room", "location", "cleanliness", "check-in", "service", "business service"]
CUT_OFF = "showReview("


def read_reviews(archive: Path) -> pd.DataFrame:
    """Hotel, text, overall `rating` and a column per aspect, NaN where not given. Cut-off texts are left out."""
    rows = []
    with tarfile.open(archive) as files:
        for member in files:
            if file := files.extractfile(member):
                hotel = PurePosixPath(member.name).name.split("_")[1]
                for record in file.read().decode("utf-8").split("<Author>")[1:]:
                    fields = dict(re.findall(r"^<(Content|Rating)>(.*)", record, re.MULTILINE))
                    text, ratings = fields.get("Content", "").strip(), fields.get("Rating", "").split()
                    if text and CUT_OFF not in text and len(ratings) == 1 + len(ASPECTS):
                        rows.append((hotel, text, *(float(r) if float(r) >= 1 else None for r in ratings)))
    return pd.DataFrame(rows, columns=["hotel", "text", "rating", *ASPECTS])


def read_keywords(path: Path) -> list[list[str]]:
    """The paper's seed words for each of ASPECTS, as printed: `stuff` is presumably `staff`."""
    return [row for row in csv.reader(path.read_text("utf-8").splitlines(), skipinitialspace=True) if row]
