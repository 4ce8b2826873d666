"""Train BERT-pair on the labels, or without any on the label-free model's sure answers."""

from whystars.core.storage import write_json
from whystars.runner.stage import Stage
from whystars.supervised.settings import BertPairSettings, SupervisedSettings


def run(stage: Stage) -> None:
    if stage.settings("supervised", SupervisedSettings).trains("bert-pair", stage.paths.has_labels()):
        _train(stage)
    else:
        stage.summarize(stage.paths.trained["bert-pair"], [], trained=False)


def _train(stage: Stage) -> None:
    from whystars.stages.training import Training

    from whystars.core.tables import SENTIMENTS
    from whystars.supervised.bert_pair import NONE, BertPair
    from whystars.supervised.revising import BertPairReviser
    from whystars.supervised.sentences import UNKNOWN

    training, settings = Training.of(stage), stage.settings("bert_pair", BertPairSettings)
    # A model that imitates first keeps the label-free one's mistakes, even after it has seen the labels.
    labels = training.given if (training.given != UNKNOWN).any() else training.imitated
    rows = (labels != UNKNOWN).any(1)
    if not rows.any():
        return training.give_up(BertPairReviser)
    aspects, texts, encoder = training.sentences.aspects, training.sentences.table["text"], stage.pretrained("trained")
    model, names = BertPair(aspects, SENTIMENTS, settings, encoder, stage.seed, stage.device), (*SENTIMENTS, None, NONE)
    opinions = [{name: names[label] for name, label in zip(aspects, row, strict=True)} for row in labels[rows]]
    with training.checkpoints(encoder) as folder:
        model.fit(texts[rows].tolist(), opinions, checkpoints=folder)
        model.save(stage.paths.trained["bert-pair"])
        write_json(stage.paths.trained["bert-pair"] / "examples.json", training.sentences.examples(labels).tolist())
        training.finish(BertPairReviser)
