"""A bounded choice of quotes from any number of mentions, and the few that best stand for each aspect."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable

import numpy as np
import pandas as pd

from whystars.core.tables import SENTIMENTS

MENTION_COLUMNS = ["review_id", "start", "end", "text", "aspect", "sentiment", "score", "confidence"]
# Each pool's cells, which share it equally, its sentiments and its size. The second gives small groups their quotes.
POOLS = ((["aspect", "sentiment"], SENTIMENTS, 800), (["group", "sentiment"], ("negative", "positive"), 1800))
# In characters. With the pools' sizes, these bound the size of the page.
SHORTEST_CLEAR, LONGEST, CONTEXT = 20, 200, 80
SURE = 0.7
FEATURED = 3
LONGEST_EXAMPLE = 130

Step = Callable[[pd.DataFrame], pd.DataFrame]


def choose_quotes(parts: Iterable[tuple[pd.DataFrame, pd.DataFrame]]) -> pd.DataFrame:
    """Draw from at least one pair of reviews and their mentions, holding one pair at a time.

    A row has the mention's columns, the review's rating, date and group, the text `before` and `after` the
    `passage`, and for a featured quote its `place` among those of its aspect and sentiment.
    """
    kept = _draw(parts, _with_draws, _winners)
    return kept.assign(place=_places(kept))


def choose_examples(parts: Iterable[tuple[pd.DataFrame, pd.DataFrame]]) -> pd.DataFrame:
    """The same from remarks: a few for each issue and kind, and for each aspect's other faults and requests."""

    def with_draws(remarks: pd.DataFrame) -> pd.DataFrame:
        rows = remarks[remarks.issue.notna() | remarks.kind.isin(["fault", "request"])]
        wording = rows.text.str.lower().str.strip(" .!,")
        named = [label in text for label, text in zip(rows.issue.fillna("").tolist(), wording.tolist(), strict=True)]
        clear, lot = (rows.end - rows.start).between(SHORTEST_CLEAR, LONGEST_EXAMPLE), _lots(wording)
        sentiment = np.where(rows.kind == "praise", "positive", "negative")
        draw = lot + 2 * ~clear + ~np.array(named, bool)
        return rows.assign(aspect=rows.aspect.mask(rows.issue.notna()), sentiment=sentiment, lot=lot, draw=draw)

    def winners(rows: pd.DataFrame) -> pd.DataFrame:
        rows = rows.sort_values("draw", kind="stable").drop_duplicates("lot").drop_duplicates(["review_id", "issue"])
        return rows.groupby(["issue", "aspect", "kind"], dropna=False).head(FEATURED)

    return _draw(parts, with_draws, winners)


def _draw(parts: Iterable[tuple[pd.DataFrame, pd.DataFrame]], with_draws: Step, winners: Step) -> pd.DataFrame:
    kept = None
    for reviews, passages in parts:
        reviews = reviews.set_index("review_id")
        fresh = with_draws(passages).join(reviews[["rating", "date", "group"]], on="review_id", how="inner")
        pool = winners(pd.concat([kept, fresh.drop(columns="text").assign(is_fresh=True)], ignore_index=True))
        kept = pd.concat([pool[~pool.is_fresh], _with_excerpts(pool[pool.is_fresh], reviews.text)])
        kept["is_fresh"] = False
    assert kept is not None
    return kept.sort_values("draw", kind="stable", ignore_index=True)


def _lots(wordings: pd.Series) -> pd.Series:
    return pd.util.hash_pandas_object(wordings, index=False, categorize=False) / 2.0**64


def _with_draws(mentions: pd.DataFrame) -> pd.DataFrame:
    """A lot that depends on the wording alone, so repeats fall together. Below 1 for clear passages, which go first."""
    lot = _lots(mentions.aspect + mentions.text.str.lower().str.strip(" .!,"))
    lean = mentions.score.abs().where(mentions.sentiment != "neutral", 1.0)
    clear = (mentions.end - mentions.start).between(SHORTEST_CLEAR, LONGEST) & (mentions.confidence >= SURE)
    return mentions.assign(lot=lot, draw=lot + ~(clear & (lean >= SURE)))


def _winners(candidates: pd.DataFrame) -> pd.DataFrame:
    """Fill each pool with every cell's first draw, then every cell's second, and so on."""
    candidates = candidates.sort_values("draw", kind="stable").drop_duplicates("lot")
    winners = []
    for cell, sentiments, size in POOLS:
        turns = candidates[candidates.sentiment.isin(sentiments)].groupby(cell, dropna=False, sort=False).cumcount()
        winners += turns.sort_values(kind="stable").index[:size].tolist()
    return candidates[candidates.index.isin(winners)]


def _with_excerpts(quotes: pd.DataFrame, texts: pd.Series) -> pd.DataFrame:
    excerpts = map(excerpt, texts.loc[quotes.review_id], quotes.start, quotes.end)
    columns = pd.DataFrame(list(excerpts), quotes.index, ["before", "passage", "after"], dtype="str")
    return quotes.assign(**columns)


def excerpt(text: str, start: int, end: int) -> tuple[str, str, str]:
    """The passage, and what stands before and after it, cut between words."""
    before, passage, after = text[max(start - CONTEXT, 0) : start], text[start:end], text[end : end + CONTEXT]
    if start > CONTEXT:
        before = "…" + before.partition(" ")[2]
    if len(passage) > LONGEST:
        return before, passage[:LONGEST].rsplit(" ", 1)[0], "…"
    if end + CONTEXT < len(text):
        after = after.rpartition(" ")[0] + "…"
    return before, passage, after


def _places(quotes: pd.DataFrame) -> pd.Series:
    """Feature the quote with most of its side's typical words, then count those words as said, and repeat."""
    words = [sorted(set(re.findall(r"\w{3,}", passage.casefold()))) for passage in quotes.passage]
    everywhere = Counter(word for row in words for word in row)
    trust = (quotes.confidence * quotes.score.abs() / np.where(quotes.draw < 1, 1, 10)).tolist()
    places, ids = pd.Series(np.nan, quotes.index), quotes.review_id.tolist()
    for _, side in quotes[quotes.sentiment != "neutral"].groupby(["aspect", "sentiment"]):
        rows = side.index.tolist()
        here = Counter(word for row in rows for word in words[row])
        # A word is typical if it recurs here, and is more common here than in all quotes.
        worth = {
            word: math.log(count) * max(math.log(count * len(quotes) / (len(rows) * everywhere[word])), 0)
            for word, count in here.items()
        }
        for place in range(FEATURED):
            merit = {r: trust[r] * (1 + sum(worth[w] for w in words[r])) / math.sqrt(5 + len(words[r])) for r in rows}
            if not merit:
                break
            best = max(merit, key=merit.__getitem__)
            places[best] = place
            worth |= dict.fromkeys(words[best], 0)
            rows = [row for row in rows if ids[row] != ids[best]]
    return places
