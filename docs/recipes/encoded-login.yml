name: With an encoded login
on: workflow_dispatch
permissions:
  contents: read

jobs:
  agent:
    runs-on: ubuntu-latest
    environment: codex
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: npm install --global @openai/codex@0.177.4
      - name: Let Codex's sandbox start
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      # The runner prints a step's inputs before the step starts, so the guard cannot mask this in time.
      - name: Decode and mask the login
        id: login
        env:
          ENCODED: ${{ secrets.CODEX_AUTH_BASE64 }}
        run: |
          login=$(base64 --decode <<< "$ENCODED" | jq --compact-output .)
          echo "::add-mask::$login"
          echo "json=$login" >> "$GITHUB_OUTPUT"

      - uses: OWNER/codex-memory-guard@v1
        with:
          auth-json: ${{ steps.login.outputs.json }}

      - run: codex exec "Summarise this repository."
