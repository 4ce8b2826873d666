"""Charts, as SVG to put inside the page."""
