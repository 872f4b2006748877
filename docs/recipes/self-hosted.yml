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

      # Which store is the machine's own home on, and has it lost any jobs?
      - uses: OWNER/codex-memory-guard/audit@v1
        with:
          codex-home: ~/.codex
          fail-on: never

      # Inherits the config, login and skills of ~/.codex, and none of its history.
      - uses: OWNER/codex-memory-guard@v1

      - run: codex exec "Summarise this week's commits."
