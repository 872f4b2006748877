# Codex keeps its notes in the cache, and you overrule them with a file that you commit, such as
# .github/memory/rules.md. A note with no date in its name counts as hand-written, and wins over every note that Codex
# writes, before or after it. Name the folder in each job that reads the memory.
name: Memory with hand-written rules
on:
  schedule:
    - cron: '23 3 * * *'
  workflow_dispatch:
permissions:
  contents: read

jobs:
  learn:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: codex
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: OWNER/codex-memory-guard@v1
        with:
          memories: v2
          cache: true
          cache-key: team
          memories-from: .github/memory

      - uses: openai/codex-action@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          codex-version: 0.177.4
          sandbox: read-only
          prompt: Look for flaky tests. Remember each one that you find, and its cause.
