"""What the user has answered on the Check screen, by issue and review."""

from collections.abc import Iterable
from pathlib import Path

from whystars.app.check.precision import Answer
from whystars.app.notebook import Notebook


class Answers:
    """The answers of one workspace. Each is on disk before the page shows the next question."""

    def __init__(self, root: Path) -> None:
        self._notebook = Notebook(root, "checks", {"issues": {}})

    def of(self, issue: str, earlier_names: Iterable[str] = ()) -> dict[str, Answer]:
        """By review id. Of an issue that was merged into this one only a yes still holds."""
        issues = self._notebook.read()["issues"]
        earlier = (pair for name in earlier_names for pair in issues.get(name, {}).items())
        return {review: answer for review, answer in earlier if answer == "yes"} | issues.get(issue, {})

    def give(self, issue: str, review_id: str, answer: Answer) -> None:
        """Keep an answer, in the place of any earlier one."""
        with self._notebook.changing() as content:
            content["issues"].setdefault(issue, {})[review_id] = answer
