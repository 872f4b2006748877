name: Codex upgrade canary
on:
  schedule:
    - cron: '17 5 * * *'
  workflow_dispatch:
permissions: {}

jobs:
  canary:
    runs-on: ubuntu-latest
    environment: codex
    steps:
      - run: npm install --global @openai/codex@latest
      - name: Let Codex's sandbox start
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - uses: OWNER/codex-memory-guard@v1
        with:
          memories: v2
          consolidation: keep-alive
          fail-on: never

      - run: codex exec --skip-git-repo-check "Reply with one word."
        env:
          CODEX_API_KEY: ${{ secrets.OPENAI_API_KEY }}

      - uses: OWNER/codex-memory-guard/audit@v1
        id: audit

      - if: steps.audit.outputs.verdict == 'fail'
        run: echo "::warning::Do not upgrade Codex yet. See the findings."
