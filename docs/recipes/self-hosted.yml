name: Self-hosted
on: workflow_dispatch
permissions:
  contents: read

jobs:
  agent:
    # A ChatGPT login's refresh token works once, so keep each login on one runner, which takes one job at a time.
    # `concurrency` is no substitute: other repositories ignore it, and by default it cancels a waiting run.
    runs-on: self-hosted
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false

      # Which store is the machine's own home on, and has it lost a hidden agent?
      - uses: OWNER/codex-memory-guard/audit@v1
        with:
          codex-home: ~/.codex
          fail-on: never

      # A copy of ~/.codex, less its history and memories.
      - uses: OWNER/codex-memory-guard@v1

      # The agent can read the machine's login, so give it only content that you trust.
      - run: codex exec "Summarise this week's commits."
