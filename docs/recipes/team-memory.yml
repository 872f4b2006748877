# The memory is kept in GitHub's cache. A nightly job writes notes, and every review reads them.
#
# GitHub deletes a cache entry that nothing has used for 7 days. It also deletes the least recently used entries when
# the caches of a repository pass their limit, which is 10 GB by default. Pull requests from forks can read the cache.
name: Team memory
on:
  schedule:
    - cron: '23 3 * * *'
  workflow_dispatch:
  pull_request:
permissions:
  contents: read

jobs:
  # Only this job saves notes. It runs on the default branch, because every pull request can read the cache of that.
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

  # This job gets the notes, and saves nothing.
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
