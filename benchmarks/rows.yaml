# The rows of docs/results.md. Lengths are in steps, so that a slower machine trains the same model.
multiwoz-5: &multiwoz
  project: multiwoz-2.0
  replies_against: multiwoz-2.1
  scorers: [standard, legacy]
  settings: &dialogues
    <<: &fixed {recipe: compact-fixed, base: google-t5/t5-small}
    fraction: 0.05
    steps: 1000
    tasks: [state, response]
    simulated: 0
    evaluations: 0
multiwoz-1:
  <<: *multiwoz
  settings: {<<: *dialogues, fraction: 0.01, steps: 300}
multiwoz-10:
  <<: *multiwoz
  settings: {<<: *dialogues, fraction: 0.1, steps: 1800}
multiwoz:
  <<: *multiwoz
  # No turn is seen twice, so dropout would only slow the learning.
  settings: {<<: *dialogues, fraction: 1, steps: 5000, dropout: 0}
camrest:
  project: camrest
  settings: {<<: *fixed, steps: 1000, tasks: [state, response], simulated: 0, evaluations: 0}
woz:
  project: woz
  settings: {<<: *fixed, steps: 1600, tasks: [state], simulated: 0, evaluations: 0}
banking77-10:
  project: banking77
  settings: {<<: *fixed, shots: 10, steps: 600, tasks: [intent], batch_size: 16, evaluations: 0}
banking77-30:
  project: banking77
  settings: {<<: *fixed, shots: 30, steps: 900, tasks: [intent], batch_size: 16, evaluations: 0}
banking77:
  project: banking77
  # Our dev split is cut from the corpus's training split, all of which the papers train on.
  settings: {<<: *fixed, steps: 2200, tasks: [intent], batch_size: 32, train_on_dev: true}
