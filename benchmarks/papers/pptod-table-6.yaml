# The scores only. The latency and speed-up columns come from `make bench`.
title: "PPTOD, Table 6: plug-and-play against cascaded generation"
settings:
  project: ./multiwoz-2.0
  preset: pptod
  base: google-t5/t5-small
  scorer: legacy
  protocol: paper
  oracle: domain
cross:
  generation:
    cascaded: {recipe: pptod-cascaded}
    plug-and-play: {recipe: pptod}
  db_token: [false, true]
