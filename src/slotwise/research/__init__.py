"""Internal. Published corpora and scorers, the papers' recipes, pre-training and studies."""
