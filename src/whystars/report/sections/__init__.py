"""The sections of the page. Each module has `build(results)`, which fills the template of the same name."""
