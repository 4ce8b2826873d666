import io

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from searches import SEARCHES

from whystars.reading.extras import DETECTED


def test_reviews_are_searched_in_any_script_and_filtered_by_language(plant, start_app, tmp_path):
    planted = plant(tmp_path, len(SEARCHES))
    path, texts = planted.workspace.results / "reviews.parquet", [text for text, *_ in SEARCHES]
    languages = ["ko", "ko", "ja", "ja", "ja", "de", "tr", "ru", "ar", "hi", "hi"]
    table = pq.read_table(path).set_column(1, "text", pa.array(texts))
    pq.write_table(table.append_column(pa.field("language", pa.string(), metadata=DETECTED), [languages]), path)
    app = start_app(tmp_path)

    for text, sought, found in SEARCHES:
        page = app.ask("explore", where=f"words={sought}")["page"]
        assert (text in [review["text"] for review in page]) == bool(found), sought

    chosen = app.ask("explore", where="language=ko&language=ar")
    assert sorted(review["language"] for review in chosen["page"]) == ["ar", "ko", "ko"]
    assert {row["name"]: row["reviews"] for row in chosen["languages"]}["ja"] == 3
    download = pd.read_csv(io.BytesIO(app.client.get("/api/reviews.csv?where=language%3Dko").content))
    assert download[["text", "language"]].to_numpy().tolist() == [[text, "ko"] for text in texts[:2]]
