title: "PPTOD, Table 8: pre-training on one task at a time"
keep_models: false
settings:
  project: ./multiwoz-2.0
  protocol: paper
cross:
  # The paper averages five runs where data is short, and has one elsewhere.
  task:
    end-to-end 1%: {preset: pptod, scorer: legacy, oracle: domain, fraction: 0.01}
    end-to-end full: {preset: pptod, scorer: legacy, oracle: domain, seed: 0}
    state 1%: {preset: pptod-state, fraction: 0.01}
    state full: {preset: pptod-state, seed: 0}
    intent 10: {preset: pptod-intent, project: ./banking77, shots: 10}
    intent full: {preset: pptod-intent, project: ./banking77, train_on_dev: true, seed: 0}
  pretraining:
    none: {base: google-t5/t5-small}
    NLU: {base: ./pptod-small-nlu}
    DST: {base: ./pptod-small-dst}
    POL: {base: ./pptod-small-pol}
    NLG: {base: ./pptod-small-nlg}
    all: {base: ./pptod-small}
  seed: [0, 1, 2, 3, 4]
