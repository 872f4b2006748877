# The memory is the folder .github/memory. A weekly job proposes new notes in a pull request, and every review gets
# the notes that you merged.
#
# First turn on "Allow GitHub Actions to create and approve pull requests", under Settings, Actions, General.
name: Reviewed memory
on:
  schedule:
    - cron: '23 3 * * 1'
  workflow_dispatch:
  pull_request:
permissions: {}

jobs:
  propose:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: codex
    permissions:
      contents: write # to push the branch
      pull-requests: write # to open the pull request
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false

      - uses: OWNER/codex-memory-guard@v1
        with:
          memories: v2
          memories-from: .github/memory

      # This job has a token that can push, so Codex must stay read-only. If it has to write, push from a second job,
      # as autofix.yml does.
      - uses: openai/codex-action@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          codex-version: 0.177.4
          sandbox: read-only
          prompt: Read last week's commits. Remember each convention that a reviewer should know.

      - uses: OWNER/codex-memory-guard/export@v1
        id: export

      # The guard audits the job only after the last step. This step audits it now, so that a failure stops the push.
      - uses: OWNER/codex-memory-guard/audit@v1

      # Each note is a file of its own, which a reviewer can edit or delete.
      - name: Open a pull request
        if: steps.export.outputs.changed == 'true'
        env:
          TOKEN: ${{ github.token }}
        run: |
          branch=memory/$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT
          git add --force .github/memory
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git commit --message "Remember from $GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID"
          git config credential.helper "!f() { echo username=x-access-token; echo password=\$TOKEN; }; f"
          git push origin "HEAD:refs/heads/$branch"
          jq --null-input --arg head "$branch" '{
            base: env.GITHUB_REF_NAME, head: $head,
            title: "Update the memory of Codex", body: "Merge this to give these notes to Codex in later runs."
          }' | curl --fail-with-body --silent --show-error --oauth2-bearer "$TOKEN" --data-binary @- \
            "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/pulls"

  review:
    # Forks and Dependabot get no secrets, and codex-action refuses bots.
    if: github.event.pull_request.head.repo.full_name == github.repository && github.event.sender.type != 'Bot'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: codex
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false

      # The notes come from the base commit. Otherwise the author of a pull request could write the prompt of its review.
      - name: Check out the base commit
        run: git worktree add --detach "$RUNNER_TEMP/base" HEAD^

      - uses: OWNER/codex-memory-guard@v1
        with:
          memories: v2
          memories-from: ${{ runner.temp }}/base/.github/memory

      - uses: openai/codex-action@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          codex-version: 0.177.4
          sandbox: read-only
          prompt: Review the output of `git diff HEAD^`. Report bugs only.
