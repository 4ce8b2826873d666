from itertools import product

import pandas as pd
import pytest
import torch
import transformers

THINGS = {"food": "soup", "service": "waiter"}
VERDICTS = {"positive": "great", "negative": "awful"}
WORDS = "[PAD] [UNK] [CLS] [SEP] [MASK] soup waiter great awful and food service none positive negative here there *"


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    """A BERT that knows nothing, and is small enough to learn a toy language in a second."""
    folder, words = tmp_path_factory.mktemp("encoder"), WORDS.split()
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4}
    transformers.BertModel(
        transformers.BertConfig(vocab_size=len(words), initializer_range=0.3, **sizes)
    ).save_pretrained(folder)
    transformers.BertTokenizer(vocab={word: number for number, word in enumerate(words)}).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="session", autouse=True)
def one_thread():
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


@pytest.fixture(scope="session")
def opinions():
    """Texts that judge one thing, and their opinions."""
    cases = list(product(THINGS, VERDICTS)) * 12
    return [f"{VERDICTS[side]} {THINGS[aspect]}" for aspect, side in cases], [dict([case]) for case in cases]


@pytest.fixture(scope="session")
def targets():
    """Texts that judge two things. Only a target's own neighbour tells its sentiment."""
    rows = []
    for first, second in product(VERDICTS, repeat=2):
        text = f"{VERDICTS[first]} soup and {VERDICTS[second]} waiter"
        rows += [(text, 6, 10, "food", first), (text, 21, 27, "service", second)]
    return pd.DataFrame(rows * 8, columns=["text", "start", "end", "aspect", "sentiment"])
