# The rows of docs/results.md. Lengths are in steps, so that a slower machine trains the same model.
multiwoz: &multiwoz
  project: multiwoz-2.0
  replies_against: multiwoz-2.1
  scorers: [standard, legacy]
  settings:
    <<: &dialogues {recipe: compact-fixed, tasks: [state, response], simulated: 0, evaluations: 0}
    steps: 6000
    batch_size: 16
    frozen_layers: 2
    # No turn is seen more than twice, so dropout would only slow the learning.
    dropout: 0
multiwoz-delexicalised:
  <<: *multiwoz
  model_of: multiwoz
  evaluation: {history: delexicalised}
multiwoz-1: &few
  project: multiwoz-2.0
  evaluation: {replies: false}
  settings: &brief_run {<<: *dialogues, fraction: 0.01, steps: 160, frozen_layers: 2}
multiwoz-1-plain:
  <<: *few
  settings: {<<: *brief_run, base: google-t5/t5-small}
pptod-5:
  <<: *multiwoz
  evaluation: &as_in_the_papers {protocol: paper, every: 4}
  settings:
    # The presets are sized for GPUs. Under one epoch, small batches and no dropout learn more.
    <<: &brief {fraction: 0.05, dropout: 0, schedule: linear, warmup: 0.05, evaluations: 0, evaluate_epochs: false}
    preset: pptod
    batch_size: 8
    steps: 520
opal-5:
  <<: *multiwoz
  evaluation: *as_in_the_papers
  settings: {<<: *brief, preset: opal, batch_size: 4, steps: 400, learning_rate: 0.0001}
camrest:
  project: camrest
  settings: {<<: *dialogues, recipe: compact, steps: 1300, frozen_layers: 2}
woz:
  project: woz
  settings:
    <<: *dialogues
    recipe: compact
    tasks: [state]
    steps: 1600
    frozen_layers: 2
    learning_rate: 0.002
    relative_rate: true
banking77-10:
  project: banking77
  settings: {shots: 10, tasks: [intent], evaluations: 0}
banking77-30:
  project: banking77
  settings: {shots: 30, tasks: [intent], evaluations: 0}
banking77:
  project: banking77
  # Our dev split is cut from the corpus's training split, all of which the papers train on.
  settings: {tasks: [intent], train_on_dev: true}
