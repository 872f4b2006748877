name: Nightly triage
on:
  schedule:
    - cron: '23 3 * * *'
  workflow_dispatch:
permissions:
  contents: read

jobs:
  triage:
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

      # Codex writes a note only when it is asked to remember.
      - run: codex exec "Look for flaky tests. Remember each one that you find, and its cause."
        env:
          CODEX_API_KEY: ${{ secrets.OPENAI_API_KEY }}
