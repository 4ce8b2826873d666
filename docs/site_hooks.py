"""MkDocs' hooks: files outside docs/ become pages, and no page may load anything from another host.

A link names its target's place in the repository, so that it works there too. A strict build fails on each warning.
"""

import posixpath
import re
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

ROOT = Path(__file__).parent.parent
# Each page that is made from a file outside docs/.
SOURCES = {
    "index.md": "README.md",
    "changelog.md": "CHANGELOG.md",
    "contributing.md": "CONTRIBUTING.md",
    "parameters.md": "params.yaml",
    "corpus.md": "src/whystars/pretrained/corpus/README.md",
}
LINKED_PATH = re.compile(r"(?<=\]\()[^)#:]+(?=[#)])")
OTHER_HOST = re.compile(r"""<(?!a\b)[^>]*\b(?:src|href)=["']?((?:https?:)?//[^"' >]+)""")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """Add the pages of SOURCES."""
    for page, source in SOURCES.items():
        text = (ROOT / source).read_text("utf-8")
        if source.endswith(".yaml"):
            text = f"# Parameters\n\nThis is `{source}`, with every key at its default.\n\n```yaml\n{text}```\n"
        files.append(File.generated(config, page, content=text))
    return files


def on_page_markdown(markdown: str, page: Page, **_: Any) -> str:
    """Turn places in the repository into places on the site."""
    folder = posixpath.dirname(SOURCES.get(page.file.src_uri, f"docs/{page.file.src_uri}"))
    pages = {source: name for name, source in SOURCES.items()}

    def on_site(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(folder, link[0]))
        if not (ROOT / target).exists():
            get_plugin_logger("links").warning("%s links to %s, which is no file.", page.file.src_uri, target)
        return pages.get(target) or posixpath.relpath(target, "docs")

    return LINKED_PATH.sub(on_site, markdown)


def on_post_page(output: str, page: Page, **_: Any) -> None:
    """Warn of each script, style, font or image that another host would serve."""
    for address in OTHER_HOST.findall(output):
        get_plugin_logger("hosts").warning("%s loads %s.", page.file.src_uri, address)
