site_name: whystars
site_description: What people talk about in reviews, how they feel about it, and how many stars it is worth.
# The pages then open from a folder too.
use_directory_urls: false

theme:
  name: material
  font: false
  features: [content.code.copy, navigation.footer, navigation.sections]
  palette:
    - {media: "(prefers-color-scheme: light)", scheme: default}
    - {media: "(prefers-color-scheme: dark)", scheme: slate}

hooks: [docs/site_hooks.py]
exclude_docs: |
  site_hooks.py
  __pycache__/

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - toc: {permalink: true}
  - pymdownx.highlight
  - pymdownx.superfences

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 2
            inherited_members: true
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
            filters: ["!^_"]

nav:
  - Start:
      - Overview: index.md
      - Tutorial: tutorial.md
      - When something looks wrong: faq.md
      - Glossary: glossary.md
  - Use it:
      - Reading files: reading.md
      - Languages: languages.md
      - The report: report.md
      - The app: app.md
      - Specific problems: issues.md
      - Labels: labels.md
      - Your own language model: llm.md
      - Python: python.md
  - Keep it running:
      - Schedules: schedules.md
      - Workspaces and versions: workspace.md
      - Large files: scaling.md
      - Changelog: changelog.md
  - Look up:
      - Commands: commands.md
      - Parameters: parameters.md
      - Tables: results.md
      - API reference: api.md
      - Models and licences: models.md
  - Know the methods:
      - Aspects: opinions.md
      - Sentiment: sentiment.md
      - ABAE and AATM: topic-models.md
      - LARA and drivers: ratings.md
      - BERT-pair: bert-pair.md
      - HAABSA++: haabsa.md
      - The corpus: corpus.md
      - Benchmarks: benchmarks.md
      - The papers' tables: papers.md
  - Change it:
      - Contributing: contributing.md
      - Architecture: architecture.md
