# The memory is kept on the branch codex-memory, which the first note creates.
#
# - The job `review` gives the notes to Codex, and changes nothing. A repository that only reads the memory needs just
#   that job, the `pull_request` event and the two variables under `env`.
# - The other three jobs write notes: each night, and for a comment such as "/remember The API listens on port 8080."
#
# Many repositories can share one branch. In each of them, set the variable MEMORY_REPOSITORY to the OWNER/NAME that has
# the branch. Then add tokens for that repository as secrets: MEMORY_READ_TOKEN in the environment `codex`, and, where
# notes are written, MEMORY_WRITE_TOKEN in the environment `memory`.
name: Memory on a branch
on:
  pull_request:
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
  review:
    # Forks and Dependabot get no secrets, and codex-action refuses bots.
    if: github.event.pull_request.head.repo.full_name == github.repository && github.event.sender.type != 'Bot'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: codex
    permissions:
      contents: read
    steps:
      # This is the merge commit, so HEAD^ is the base branch.
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false

      # Unlike actions/checkout, this works before the branch exists, and keeps the notes out of the workspace.
      - name: Check out the memory
        env:
          TOKEN: ${{ secrets.MEMORY_READ_TOKEN || github.token }}
        run: |
          git init --quiet "$RUNNER_TEMP/memory"
          cd "$RUNNER_TEMP/memory"
          git config credential.helper "!f() { echo username=x-access-token; echo password=\$TOKEN; }; f"
          found=$(git ls-remote "$MEMORY_URL" "$MEMORY_REF")
          if [ -n "$found" ]; then git pull --depth=1 "$MEMORY_URL" "$MEMORY_REF"; fi

      - uses: OWNER/codex-memory-guard@v1
        with:
          memories: v2
          memories-from: ${{ runner.temp }}/memory

      - uses: openai/codex-action@v1
        id: codex
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          codex-version: 0.177.4
          sandbox: read-only
          prompt: Review the output of `git diff HEAD^`. Report bugs only.

      - name: Show the review
        env:
          REVIEW: ${{ steps.codex.outputs.final-message }}
        run: printf '%s\n' "$REVIEW" >> "$GITHUB_STEP_SUMMARY"

  learn:
    if: >-
      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
      || startsWith(github.event.comment.body, '/remember')
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: codex
    permissions:
      contents: read
    outputs:
      permission: ${{ steps.commenter.outputs.permission }}
      changed: ${{ steps.export.outputs.changed }}
      patch: ${{ steps.patch.outputs.patch }}
    steps:
      # The comment becomes a prompt, spends your tokens and stays in the memory.
      - name: Check that the commenter has write access
        id: commenter
        if: github.event_name == 'issue_comment'
        env:
          TOKEN: ${{ github.token }}
          COMMENTER: ${{ github.event.comment.user.login }}
        run: |
          answer=$(curl --fail --silent --show-error --globoff --oauth2-bearer "$TOKEN" \
            "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/collaborators/$COMMENTER/permission")
          permission=$(jq --raw-output .permission <<< "$answer")
          echo "permission=$permission" >> "$GITHUB_OUTPUT"
          [[ $permission == admin || $permission == write ]] || { echo "::error::$COMMENTER has no write access."; exit 1; }

      # This checks out the default branch, even when the comment is on a pull request.
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - name: Check out the memory
        env:
          TOKEN: ${{ secrets.MEMORY_READ_TOKEN || github.token }}
        run: |
          git init --quiet "$RUNNER_TEMP/memory"
          cd "$RUNNER_TEMP/memory"
          git config credential.helper "!f() { echo username=x-access-token; echo password=\$TOKEN; }; f"
          found=$(git ls-remote "$MEMORY_URL" "$MEMORY_REF")
          if [ -n "$found" ]; then git pull --depth=1 "$MEMORY_URL" "$MEMORY_REF"; fi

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

      # The patch goes to the next job as an output, because upload-artifact does not run on GitHub Enterprise Server.
      - name: Make a patch
        id: patch
        if: steps.export.outputs.changed == 'true'
        working-directory: ${{ runner.temp }}/memory
        run: |
          # A hash of the text goes into the name of each new note, so that two runs at once never write the same file.
          git ls-files -z --others 'extensions/ad_hoc/notes/*.md' | while IFS= read -rd '' note; do
            mv "$note" "${note%.md}-$(sha256sum < "$note" | cut -c 1-8).md"
          done
          git add --all --force
          patch=$(git diff --cached --binary | gzip | base64 --wrap=0)
          # Linux passes no variable of more than 128 KiB to a program.
          ((${#patch} < 130000)) || { echo '::error::The notes are too large to push. Ask Codex for fewer in one run.'; exit 1; }
          echo "patch=$patch" >> "$GITHUB_OUTPUT"

  # A second job does the push, so that the write token is never on the machine where Codex ran. It starts only if the
  # first job passed, and that includes the audit at its end.
  push:
    needs: learn
    if: needs.learn.outputs.changed == 'true'
    runs-on: ubuntu-latest
    environment: memory
    permissions:
      contents: write # to push the memory
    steps:
      # git refuses the push if another run has pushed since the pull. The next try then starts from the newest commit.
      - name: Push the memory
        env:
          TOKEN: ${{ secrets.MEMORY_WRITE_TOKEN || github.token }}
          PATCH: ${{ needs.learn.outputs.patch }}
        run: |
          for try in {1..10}; do
            cd "$(mktemp --directory --tmpdir="$RUNNER_TEMP")"
            git init --quiet
            git config user.name 'github-actions[bot]'
            git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
            git config credential.helper "!f() { echo username=x-access-token; echo password=\$TOKEN; }; f"
            git pull --depth=1 "$MEMORY_URL" "$MEMORY_REF" || echo 'Starting a new branch.'
            base64 --decode <<< "$PATCH" | gunzip | git apply --3way
            git commit --allow-empty --message "Remember from $GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID"
            if git push "$MEMORY_URL" "HEAD:$MEMORY_REF"; then exit; fi
            sleep $((RANDOM % (try * 2)))
          done
          echo '::error::The memory could not be pushed. See the log, then re-run this job.'
          exit 1

  reply:
    needs: [learn, push]
    if: always() && github.event_name == 'issue_comment' && needs.learn.result != 'skipped'
    runs-on: ubuntu-latest
    permissions:
      issues: write # to reply on an issue
      pull-requests: write # to reply on a pull request
    steps:
      - name: Tell the commenter
        env:
          TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.issue.number }}
          PERMISSION: ${{ needs.learn.outputs.permission }}
          LEARN: ${{ needs.learn.result }}
          PUSH: ${{ needs.push.result }}
        run: |
          case $PERMISSION/$LEARN/$PUSH in
            */success) outcome='Remembered.' ;;
            read/* | none/*) outcome='Not remembered: that takes write access to this repository.' ;;
            */success/skipped) outcome='Not remembered: Codex wrote no new note.' ;;
            *) outcome='Not remembered: the run failed.' ;;
          esac
          run=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID
          curl --fail-with-body --silent --show-error --oauth2-bearer "$TOKEN" \
            --data-binary "{\"body\": \"$outcome See [the run]($run).\"}" \
            "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/issues/$NUMBER/comments"
          [ "$PUSH" = success ]
