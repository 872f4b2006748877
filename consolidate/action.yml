name: Codex memory consolidation
description: Let the hidden agent write a summary of the notes, in a sandboxed Codex that does nothing else.
branding:
  icon: layers
  color: green

inputs:
  consolidation-model:
    description: The model that the hidden agent uses. The default is that of the guard step.
  max-hidden-tokens:
    description: The most tokens that the hidden agent may use before it is stopped, such as `200k`. The default is that of the guard step.
  timeout:
    description: How long the hidden agent may take, such as `90s` or `5m`. The default is the `keep-alive-timeout` of the guard step.

outputs:
  consolidated:
    description: The number of notes that the hidden agent took into the summary.
  tokens:
    description: The tokens that the hidden agent used, input and output together. It is `unknown` if Codex did not record them.

runs:
  using: node24
  main: ../dist/consolidate.js
