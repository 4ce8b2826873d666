"""The folder that holds a dataset, its pipeline and its versions."""
