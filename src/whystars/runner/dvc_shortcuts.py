def take_shortcuts() -> None:
    pass
