# Codex runs on your own machine, with the login and the settings in its ~/.codex.
name: Self-hosted
on: workflow_dispatch
permissions:
  contents: read

jobs:
  agent:
    # The refresh token of a ChatGPT login works only once, so two jobs must not use one login at the same time. Give
    # each login to a single runner. `concurrency` is not enough, because it does not hold back other repositories.
    runs-on: self-hosted
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false

      # This step is optional. It reports hidden agents that died in ~/.codex before this job.
      - uses: OWNER/codex-memory-guard/audit@v1
        with:
          codex-home: ~/.codex
          fail-on: never

      # The job gets a disposable copy of ~/.codex, without the history and the memories.
      - uses: OWNER/codex-memory-guard@v1

      # Codex can read the login on this machine, so give it only content that you trust.
      - run: codex exec "Summarise this week's commits."
