# The memory is the branch codex-memory, which the first note creates.
#
# To serve many repositories from one branch, set the variable MEMORY_REPOSITORY in each, and two secrets with access
# to its contents: MEMORY_READ_TOKEN in the environment `codex`, and MEMORY_WRITE_TOKEN in the environment `memory`.
name: Memory on a branch
on:
  issue_comment:
    types: [created]
  schedule:
    - cron: '23 3 * * *'
  workflow_dispatch:
permissions: {}

env:
  MEMORY_URL: ${{ github.server_url }}/${{ vars.MEMORY_REPOSITORY || github.repository }}
  MEMORY_REF: refs/heads/codex-memory

jobs:
  agent:
    if: github.event_name != 'issue_comment' || startsWith(github.event.comment.body, '@codex remember')
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: codex
    permissions:
      contents: read
    outputs:
      permission: ${{ steps.commenter.outputs.permission }}
      changed: ${{ steps.export.outputs.changed }}
    steps:
      # The comment becomes a prompt, spends your tokens and stays in the memory.
      - name: Require write access of the commenter
        id: commenter
        if: github.event_name == 'issue_comment'
        env:
          GH_TOKEN: ${{ github.token }}
          COMMENTER: ${{ github.event.comment.user.login }}
        run: |
          permission=$(gh api "repos/$GITHUB_REPOSITORY/collaborators/$COMMENTER/permission" --jq .permission)
          echo "permission=$permission" >> "$GITHUB_OUTPUT"
          [[ $permission == admin || $permission == write ]] || { echo "::error::$COMMENTER has no write access."; exit 1; }

      # The default branch, also when the comment is on a pull request.
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      # actions/checkout would fail before the branch exists. Outside the workspace, the agent's commands cannot edit it.
      - name: Check out the memory
        env:
          GH_TOKEN: ${{ secrets.MEMORY_READ_TOKEN || github.token }}
        run: |
          gh auth setup-git
          git init --quiet "$RUNNER_TEMP/memory"
          found=$(git ls-remote "$MEMORY_URL" "$MEMORY_REF")
          if [ -n "$found" ]; then git -C "$RUNNER_TEMP/memory" pull --depth=1 "$MEMORY_URL" "$MEMORY_REF"; fi

      - uses: OWNER/codex-memory-guard@v1
        with:
          memories: v2
          memories-from: ${{ runner.temp }}/memory

      - uses: openai/codex-action@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          codex-version: 0.177.4
          sandbox: read-only
          prompt: >-
            ${{ github.event.comment.body
            && format('Write this down as a memory note, and do nothing else. {0}', github.event.comment.body)
            || 'Look for flaky tests. Remember each one that you find, and its cause.' }}

      - uses: OWNER/codex-memory-guard/export@v1
        id: export

      # Each new note gets a digest of its text in its name, so that overlapping runs never write the same file.
      - name: Make a patch
        if: steps.export.outputs.changed == 'true'
        working-directory: ${{ runner.temp }}/memory
        run: |
          git ls-files -z --others 'extensions/ad_hoc/notes/*.md' | while IFS= read -rd '' note; do
            mv "$note" "${note%.md}-$(sha256sum < "$note" | cut -c 1-8).md"
          done
          git add --all --force
          git diff --cached --binary > "$RUNNER_TEMP/memory.patch"
      - uses: actions/upload-artifact@v7
        if: steps.export.outputs.changed == 'true'
        with:
          name: memory
          path: ${{ runner.temp }}/memory.patch
          overwrite: true

  # The write token stays off the agent's machine, and this job starts only if the guard's audit passed there.
  push:
    needs: agent
    if: needs.agent.outputs.changed == 'true'
    runs-on: ubuntu-latest
    environment: memory
    permissions:
      contents: write # to push the memory
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: memory

      # A push is refused if another run got in first, or the pull failed. The next try starts from the newest commit.
      - name: Push the memory
        env:
          GH_TOKEN: ${{ secrets.MEMORY_WRITE_TOKEN || github.token }}
        run: |
          gh auth setup-git
          git config --global user.name 'github-actions[bot]'
          git config --global user.email '41898282+github-actions[bot]@users.noreply.github.com'
          for try in {1..10}; do
            cd "$(mktemp -d)"
            git init --quiet
            git pull --depth=1 "$MEMORY_URL" "$MEMORY_REF" || echo 'Starting a new branch.'
            git apply --3way "$GITHUB_WORKSPACE/memory.patch"
            git commit --allow-empty --message "Remember from $GITHUB_REPOSITORY, run $GITHUB_RUN_ID"
            if git push "$MEMORY_URL" "HEAD:$MEMORY_REF"; then exit; fi
            sleep $((RANDOM % (try * 2)))
          done
          echo '::error::The memory could not be pushed. See the log, then re-run this job.'
          exit 1

  reply:
    needs: [agent, push]
    if: always() && github.event_name == 'issue_comment' && needs.agent.result != 'skipped'
    runs-on: ubuntu-latest
    permissions:
      issues: write # to reply on an issue
      pull-requests: write # to reply on a pull request
    steps:
      - name: Tell the commenter
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.issue.number }}
          PERMISSION: ${{ needs.agent.outputs.permission }}
          AGENT: ${{ needs.agent.result }}
          PUSH: ${{ needs.push.result }}
        run: |
          case $PERMISSION/$AGENT/$PUSH in
            */success) outcome='Remembered.' ;;
            read/* | none/*) outcome='Not remembered: that takes write access to this repository.' ;;
            */success/skipped) outcome='Not remembered: Codex wrote no new note.' ;;
            *) outcome='Not remembered: the run failed.' ;;
          esac
          gh api --silent "repos/$GITHUB_REPOSITORY/issues/$NUMBER/comments" \
            --raw-field "body=$outcome See [the run]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID)."
          [ "$PUSH" = success ]
