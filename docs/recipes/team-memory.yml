name: Team memory
on:
  schedule:
    - cron: '23 3 * * *'
  pull_request:
permissions:
  contents: read

jobs:
  # The one writer. It runs on the default branch, whose cache every pull request can read.
  learn:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    environment: codex
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: npm install --global @openai/codex@0.177.4
      - name: Let Codex's sandbox start
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - uses: OWNER/codex-memory-guard@v1
        with:
          memories: v2
          cache: true
          cache-key: team
          max-hidden-tokens: 500k

      - run: codex exec "Read yesterday's commits. Remember each convention that a reviewer should know."
        env:
          CODEX_API_KEY: ${{ secrets.OPENAI_API_KEY }}

  # Reviewers get the summary and the waiting notes. They never start the hidden agent, and never save.
  review:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    environment: codex
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false
      - run: npm install --global @openai/codex@0.177.4
      - name: Let Codex's sandbox start
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - uses: OWNER/codex-memory-guard@v1
        with:
          memories: v2
          cache: read-only
          cache-key: team

      - run: codex exec "Review the output of git diff HEAD^. Report bugs only."
        env:
          CODEX_API_KEY: ${{ secrets.OPENAI_API_KEY }}
