title: "PPTOD, Table 7: intents on Banking77"
keep_models: false
settings:
  project: ./banking77
  preset: pptod-intent
  protocol: paper
cross:
  model:
    small: {base: ./pptod-small}
    base: {base: ./pptod-base}
    large: {base: ./pptod-large, preset: pptod-intent-large}
  examples:
    "10": {shots: 10}
    "30": {shots: 30}
    # Our dev split is cut from the 10,003 that the paper trains on, so the last epoch is kept.
    full: {train_on_dev: true}
  seed: [0, 1, 2, 3, 4]
