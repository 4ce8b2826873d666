"""Each aspect's volume and sentiment, opening to its parts, issues, words and quotes."""

from typing import Any

from whystars.report.results import Results

MOST_PARTS = 12
MOST_WORDS, MOST_PART_WORDS = 12, 4


def build(results: Results) -> dict[str, Any] | None:
    """The variables of aspects.html, or None without aspects."""
    if not (aspects := results.aspects.to_dict("records")):
        return None
    for aspect in aspects:
        name = aspect["aspect"]
        parts = results.rows("subaspects", name)
        parts = parts[parts.reviews > 0]
        largest = parts.nlargest(MOST_PARTS, "reviews").to_dict("records")
        for part in largest:
            part["words"] = [word for word in part["words"] if word != part["subaspect"]][:MOST_PART_WORDS]
        aspect |= {
            "parts": largest,
            "all_parts": len(parts),
            "issues": [issue for issue in results.issues.by_name.values() if issue["aspect"] == name][:MOST_PARTS],
            "words": list(aspect["words"][:MOST_WORDS]),
            "is_a": results.details.get(name, {}).get("is_a", []),
        }
    return {"aspects": aspects, "discovered": results.summaries["resolve"]["source"] == "discovered"}
