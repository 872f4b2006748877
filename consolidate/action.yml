name: Codex memory consolidation
description: Add a digest of the notes to the prompt, in a sandboxed Codex that does nothing else.
branding:
  icon: layers
  color: green

inputs:
  consolidation-model:
    description: The model for the hidden agent. Defaults to the guard step's.
  max-hidden-tokens:
    description: Stop the hidden agent past this many input and output tokens, such as `200k`. Defaults to the guard step's.
  timeout:
    description: How long it may take, such as `90s` or `5m`. Defaults to the guard step's `keep-alive-timeout`.

outputs:
  consolidated:
    description: The number of notes that were consolidated.
  tokens:
    description: The hidden agent's input and output tokens together, or `unknown`.

runs:
  using: node24
  main: ../dist/consolidate.js
