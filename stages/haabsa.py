"""Induce an ontology unless the user wrote one, and train HAABSA++'s network on the mentions' targets."""

from whystars.runner.stage import Stage
from whystars.supervised.settings import HaabsaSettings, SupervisedSettings


def run(stage: Stage) -> None:
    if stage.settings("supervised", SupervisedSettings).trains("haabsa", stage.paths.has_labels()):
        _train(stage)
    else:
        stage.summarize(stage.paths.trained["haabsa"], [], trained=False)


def _train(stage: Stage) -> None:
    from whystars.stages.training import Training

    from whystars.aspects.listing import read_aspects
    from whystars.ratings.model import RatingModel
    from whystars.supervised.haabsa import Haabsa
    from whystars.supervised.induction import induce
    from whystars.supervised.ontology import Ontology
    from whystars.supervised.revising import HaabsaReviser

    paths, training = stage.paths, Training.of(stage)
    mentions = training.labelled_mentions()
    if mentions.empty or training.sentences.mentions.empty:
        return training.give_up(HaabsaReviser)
    ontology = Ontology.read(paths.user_ontology)
    if ontology == Ontology():
        by_stars = RatingModel.load(paths.rating_model).telling_words()
        ontology = induce(
            read_aspects(paths.resolved / "aspects.yaml"), training.sentences.mentions, stage.language, by_stars
        )
    encoder = stage.pretrained("trained")
    with training.checkpoints(encoder) as folder:
        model = Haabsa(
            ontology,
            stage.settings("haabsa", HaabsaSettings),
            encoder,
            stage.seed,
            folder,
            stage.device,
            stage.language.code,
        )
        model.fit(training.sentences.targets(mentions), mentions["sentiment"], folder / "network.safetensors")
        model.save(paths.trained["haabsa"])
        training.finish(HaabsaReviser)
