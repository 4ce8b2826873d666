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
    from whystars.supervised.correction import Correction
    from whystars.supervised.revising import BertPairReviser
    from whystars.supervised.sentences import UNKNOWN

    training, target = Training.of(stage), stage.paths.trained["bert-pair"]
    # A model that imitates first keeps the label-free one's mistakes, even after it has seen the labels.
    labels = training.given if training.labelled else training.imitated
    sentences, rows = training.sentences, (labels != UNKNOWN).any(1)
    if not rows.any():
        return training.give_up(BertPairReviser)
    settings = stage.settings("bert_pair", BertPairSettings)
    epochs = stage.settings("supervised", SupervisedSettings).epochs(settings.epochs, int(rows.sum()))
    settings, encoder = settings.model_copy(update={"epochs": epochs}), stage.pretrained("trained")
    model = BertPair(sentences.aspects, SENTIMENTS, settings, encoder, stage.seed, stage.device)
    names = (*SENTIMENTS, None, NONE)
    opinions = [{name: names[label] for name, label in zip(model.aspects, row, strict=True)} for row in labels[rows]]
    with training.checkpoints(encoder) as folder:
        # The rate falls to zero, so the last epoch is good, and a tenth of a few hundred labels cannot find a better.
        model.fit(sentences.table["text"][rows].tolist(), opinions, checkpoints=folder, validation=0)
        model.save(target)
        write_json(target / "examples.json", sentences.examples(labels).tolist())
        Correction.fit(sentences, labels).save(target / "correction")
        training.finish(BertPairReviser)
