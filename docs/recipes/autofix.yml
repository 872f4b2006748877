# Codex fixes the failing tests, and a second job pushes the fix to a new branch.
#
# On GitHub Enterprise Server, use v3 of upload-artifact and download-artifact: later versions do not run there.
name: Autofix
on: workflow_dispatch
permissions: {}

jobs:
  fix:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: codex
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: OWNER/codex-memory-guard@v1

      - uses: openai/codex-action@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          codex-version: 0.177.4
          sandbox: workspace-write
          prompt: Fix the failing tests.

      - name: Make a patch
        run: |
          git add --all
          git diff --cached --binary > "$RUNNER_TEMP/fix.patch"
      - uses: actions/upload-artifact@v7
        with:
          name: fix
          path: ${{ runner.temp }}/fix.patch
          overwrite: true

  # An agent that can write files could leave code behind for a later step to run. A second job therefore does the
  # push, on another machine. It starts only if the first job passed, and that includes the audit at its end.
  push:
    needs: fix
    runs-on: ubuntu-latest
    permissions:
      contents: write # to push the branch
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: fix
          path: ${{ runner.temp }}

      - name: Push the fix
        env:
          TOKEN: ${{ github.token }}
        run: |
          if [ ! -s "$RUNNER_TEMP/fix.patch" ]; then echo 'Codex changed nothing.'; exit; fi
          git apply --index "$RUNNER_TEMP/fix.patch"
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git commit --message 'Fix the failing tests'
          git config credential.helper "!f() { echo username=x-access-token; echo password=\$TOKEN; }; f"
          git push origin "HEAD:refs/heads/autofix/$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT"
