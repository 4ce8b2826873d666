"""Train BERT-pair: first on the label-free model's sure answers, and then on the labels."""

from whystars.stage import Stage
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
    if not lessons.rounds:
        return lessons.give_up(BertPairReviser)
    aspects, texts, encoder = lessons.sentences.aspects, lessons.sentences.table["text"], stage.pretrained("trained")
    model, names = BertPair(aspects, SENTIMENTS, settings, encoder, stage.seed), (*SENTIMENTS, None, NONE)
    with lessons.checkpoints(encoder) as folder:
        for name, labels in lessons.rounds.items():
            rows = (labels != UNKNOWN).any(1)
            opinions = [{a: names[label] for a, label in zip(aspects, row, strict=True)} for row in labels[rows]]
            # Before real labels, one pass over the imitated ones is enough.
            warms_up = name == "imitated" and len(lessons.rounds) > 1
            model.settings = settings.model_copy(update={"epochs": 1}) if warms_up else settings
            model.fit(texts[rows].tolist(), opinions, checkpoints=folder / name)
        model.save(stage.paths.trained["bert-pair"])
        lessons.finish(BertPairReviser)
