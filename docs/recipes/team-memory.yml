name: Team memory
on:
  schedule:
    - cron: '23 3 * * *'
  workflow_dispatch:
  pull_request:
permissions:
  contents: read

jobs:
  # The one writer. It runs on the default branch, whose cache every pull request can read.
  learn:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: codex
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false

      - uses: OWNER/codex-memory-guard@v1
        with:
          memories: v2
          cache: true
          cache-key: team

      # Codex writes a note only when it is asked to remember.
      - uses: openai/codex-action@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          codex-version: 0.177.4
          sandbox: read-only
          prompt: Read yesterday's commits. Remember each convention that a reviewer should know.

  # Reviewers get the notes, and never save.
  review:
    # Forks and Dependabot get no secrets, and codex-action refuses bots.
    if: github.event.pull_request.head.repo.full_name == github.repository && github.event.sender.type != 'Bot'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: codex
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false

      - uses: OWNER/codex-memory-guard@v1
        with:
          memories: v2
          cache: read-only
          cache-key: team

      - uses: openai/codex-action@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          codex-version: 0.177.4
          sandbox: read-only
          prompt: Review the output of `git diff HEAD^`. Report bugs only.
