import json

import pytest

from whystars.core.layout import Layout
from whystars.core.tables import write_table
from whystars.report.overview import summary_of
from whystars.summary.summarize import TABLES


@pytest.fixture
def workspace(tmp_path, plain_results):
    paths = Layout(tmp_path)
    for name in ("aspects", "issues", "subissues", "issue_groups"):
        write_table(plain_results.tables[name], paths.results / f"{name}.parquet", TABLES[name])
    paths.summary.mkdir(parents=True)
    (paths.summary / "summary.json").write_text(json.dumps(plain_results.figures))
    return paths


def test_fix_first_ranks_specific_problems_by_their_cost_and_keeps_requests_apart(workspace, planted):
    reviews, passages = planted
    cold = passages[passages.issue == "cold food"].merge(reviews[["review_id", "group"]])

    headline, (_, (headers, problems), (_, requests)) = summary_of(workspace)

    assert headline == "400 reviews, pooled over 3 groups."
    assert headers == ["fix first", "reviews", "where", "stars lost (95%)", "gain if fixed"]
    assert [row[0] for row in problems] == ["long wait", "  - at the door", "cold food", "broken barrier"]
    assert problems[2][1:3] == [str(len(cold)), f"mostly North ({(cold.group == 'North').sum()})"]
    assert requests == [["vegan dishes", "32"]]


def test_the_tables_of_an_earlier_release_are_ranked_by_their_reviews(workspace, plain_results):
    old = plain_results.tables["issues"][["issue", "aspect", "kind", "reviews"]].assign(gain=float("nan"))
    write_table(old, workspace.results / "issues.parquet")
    (workspace.results / "subissues.parquet").unlink()

    headers, problems = summary_of(workspace)[1][1]

    assert headers == ["commonest problems", "reviews"]
    assert problems[0][0] == "broken barrier"
