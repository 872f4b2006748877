# Each night, this tries the newest Codex, and warns you if its hidden agent fails.
name: Codex upgrade canary
on:
  schedule:
    - cron: '17 5 * * *'
  workflow_dispatch:
permissions: {}

jobs:
  canary:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment: codex
    steps:
      - uses: OWNER/codex-memory-guard@v1
        with:
          memories: v2
          consolidation: keep-alive
          fail-on: never

      - uses: openai/codex-action@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          codex-version: latest
          sandbox: read-only
          prompt: Reply with one word.

      - uses: OWNER/codex-memory-guard/audit@v1
        id: audit

      - if: steps.audit.outputs.verdict == 'fail'
        run: echo "::warning::Do not upgrade Codex yet. See the findings."
