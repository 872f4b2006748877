name: Review
on: pull_request
permissions:
  contents: read

jobs:
  review:
    runs-on: ubuntu-latest
    environment: codex
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false

      - uses: OWNER/codex-memory-guard@v1

      - uses: openai/codex-action@v1
        id: codex
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          sandbox: read-only
          prompt: Review the output of `git diff HEAD^`. Report bugs only.

      - name: Show the review
        env:
          REVIEW: ${{ steps.codex.outputs.final-message }}
        run: printf '%s\n' "$REVIEW" >> "$GITHUB_STEP_SUMMARY"
