# Codex reviews each pull request, with memories off.
name: Review
on: pull_request
permissions:
  contents: read

jobs:
  review:
    # Forks and Dependabot get no secrets, and codex-action refuses bots.
    if: github.event.pull_request.head.repo.full_name == github.repository && github.event.sender.type != 'Bot'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: codex
    steps:
      # This is the merge commit, so HEAD^ is the base branch.
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false

      - uses: OWNER/codex-memory-guard@v1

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
