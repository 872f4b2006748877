name: Autofix
on: workflow_dispatch
permissions: {}

jobs:
  autofix:
    runs-on: ubuntu-latest
    environment: codex
    permissions:
      contents: write # to push the branch
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: npm install --global @openai/codex@0.177.4
      - name: Let Codex's sandbox start
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - uses: OWNER/codex-memory-guard@v1

      - run: codex exec --sandbox workspace-write "Fix the failing tests."
        env:
          CODEX_API_KEY: ${{ secrets.OPENAI_API_KEY }}

      # The guard's own audit comes after the last step, too late to stop a push.
      - uses: OWNER/codex-memory-guard/audit@v1

      - name: Push the fix
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git add --all
          if git diff --cached --quiet; then exit 0; fi
          git -c user.name=autofix -c user.email=autofix@users.noreply.github.com commit --message "Fix the failing tests"
          git -c credential.helper='!gh auth git-credential' push origin "HEAD:refs/heads/autofix/$GITHUB_RUN_ID"
