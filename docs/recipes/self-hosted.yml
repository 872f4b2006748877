name: Self-hosted
on: workflow_dispatch
permissions:
  contents: read

jobs:
  agent:
    runs-on: self-hosted
    # Jobs that share a ChatGPT login must take turns, because its refresh token works once.
    concurrency: codex-login
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      # Which store is the machine's own home on, and has it lost a hidden agent?
      - uses: OWNER/codex-memory-guard/audit@v1
        with:
          codex-home: ~/.codex
          fail-on: never

      # A copy of ~/.codex, less its history and memories.
      - uses: OWNER/codex-memory-guard@v1

      - run: codex exec "Summarise this week's commits."
