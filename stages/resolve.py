"""Choose the aspects in force: the user's list if there is one, else the discovered one."""

from whystars.aspects.listing import inherit_details, read_aspects, write_aspects
from whystars.core.errors import InputError
from whystars.core.storage import read_json, write_json
from whystars.runner.stage import Stage


def run(stage: Stage) -> None:
    paths = stage.paths
    own = read_aspects(paths.user_aspects)
    aspects = own or read_aspects(paths.discovered / "aspects.yaml")
    if not aspects:
        raise InputError(
            "No aspect could be discovered: too few things are named in more than one review. "
            "Add more reviews, or list the aspects yourself with --aspects."
        )
    discovered = read_json(paths.discovered / "details.json")
    write_aspects(paths.resolved / "aspects.yaml", aspects)
    write_json(paths.resolved / "details.json", inherit_details(own, discovered) if own else discovered)
    stage.summarize(paths.resolved, [], source="user" if own else "discovered")
