"""Searches that the report and the app must answer alike: a text, what is sought, and what is marked in it or None."""

SEARCHES = [
    ("😍 샤워기가 고장났어요", "샤워기", "샤워기"),
    ("방이 좁아요", "바", None),
    ("𠮷野家のwifiが遅い", "WiFi", "wifi"),
    ("バスが便利", "パス", None),
    ("ﾊﾞｽが便利", "バス", "ﾊﾞｽ"),
    ("Die STRASSE war laut", "straße", "STRASSE"),
    ("IŞIK yoktu", "ışık", "IŞIK"),
    ("ГРЯЗНЫЙ номер", "грязный", "ГРЯЗНЫЙ"),
    ("الغُرفة نظيفة", "غرفة", "غُرفة"),
    ("कमरा गंदा था", "कमर", None),
    ("काम अच्छा", "कम", None),
]
