"""Passages of the State of the Union addresses."""

import html
import json
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

N_PASSAGES = 8000
FEWEST_WORDS = 130


def speeches(package: Path) -> pd.DataFrame:
    addresses = [json.loads(path.read_bytes()) for path in sorted(package.glob("*/data/*_*.json"))]
    rows = [
        (number, address["year"], address["name"], passage)
        for number, address in enumerate(addresses)
        for passage in _passages(html.unescape(address["text"]))
    ]
    table = pd.DataFrame(rows, columns=["speech", "year", "president", "text"])
    table = table.drop_duplicates("text")
    return table.iloc[np.arange(N_PASSAGES) * len(table) // N_PASSAGES]


def _passages(text: str) -> Iterator[str]:
    """Cut a speech into runs of whole sentences, dropping a short remainder."""
    # Bracketed notes such as "[Applause]" come from the transcriber and would betray the year.
    text = re.sub(r"[\[(]\s*(applause|laughter)[^\])]*[\])]", " ", text, flags=re.IGNORECASE)
    words: list[str] = []
    for sentence in re.split(r"(?<=[a-z]{3}[.?!])\s+(?=[A-Z])", text):
        words += sentence.split()
        if len(words) >= FEWEST_WORDS:
            yield " ".join(words)
            words = []
