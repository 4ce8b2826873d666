"""Train BERT-pair on the labels, or without any on the label-free model's sure answers."""

from whystars.stage import Stage
from whystars.storage import write_json
from whystars.supervised.settings import BertPairSettings, SupervisedSettings


def run(stage: Stage) -> None:
    if stage.settings("supervised", SupervisedSettings).trains("bert-pair", stage.paths.has_labels()):
        _train(stage)
    else:
        stage.summarize(stage.paths.trained["bert-pair"], [], trained=False)


def _train(stage: Stage) -> None:
    from whystars.supervised.bert_pair import NONE, BertPair
    from whystars.supervised.lessons import Lessons
    from whystars.supervised.revising import BertPairReviser
    from whystars.supervised.sentences import UNKNOWN
    from whystars.tables import SENTIMENTS

    lessons, settings = Lessons.of(stage), stage.settings("bert_pair", BertPairSettings)
    # A model that imitates first keeps the label-free one's mistakes, even after it has seen the labels.
    labels = lessons.given if (lessons.given != UNKNOWN).any() else lessons.imitated
    rows = (labels != UNKNOWN).any(1)
    if not rows.any():
        return lessons.give_up(BertPairReviser)
    aspects, texts, encoder = lessons.sentences.aspects, lessons.sentences.table["text"], stage.pretrained("trained")
    model, names = BertPair(aspects, SENTIMENTS, settings, encoder, stage.seed), (*SENTIMENTS, None, NONE)
    opinions = [{name: names[label] for name, label in zip(aspects, row, strict=True)} for row in labels[rows]]
    with lessons.checkpoints(encoder) as folder:
        model.fit(texts[rows].tolist(), opinions, checkpoints=folder)
        model.save(stage.paths.trained["bert-pair"])
        write_json(stage.paths.trained["bert-pair"] / "examples.json", lessons.sentences.examples(labels).tolist())
        lessons.finish(BertPairReviser)
