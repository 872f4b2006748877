name: Reviewed memory
on:
  issue_comment:
    types: [created]
  schedule:
    - cron: '23 3 * * 1'
permissions: {}

jobs:
  propose:
    # The comment becomes a prompt and spends your tokens, so only the owner, members and collaborators may ask.
    if: >-
      github.event_name == 'schedule' ||
      (startsWith(github.event.comment.body, '@codex remember') &&
      contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.comment.author_association))
    runs-on: ubuntu-latest
    environment: codex
    permissions:
      contents: write # to push the branch
      pull-requests: write # to open the pull request
    steps:
      # The default branch, also when the comment is on a pull request.
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: npm install --global @openai/codex@0.177.4
      - name: Let Codex's sandbox start
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Start the memory, if this is the first run
        run: |
          mkdir -p .github/memory
          [ -s .github/memory/memory_summary.md ] || echo v1 > .github/memory/memory_summary.md

      - uses: OWNER/codex-memory-guard@v1
        with:
          memories: v2
          memories-from: .github/memory

      # Each note is a file of its own, so these pull requests do not conflict.
      - if: github.event_name == 'issue_comment'
        run: codex exec --sandbox read-only "Write this down as a memory note, and do nothing else. $COMMENT"
        env:
          CODEX_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          COMMENT: ${{ github.event.comment.body }}

      # Once a week, the notes that have been merged are worked into the summary.
      - if: github.event_name == 'schedule'
        uses: OWNER/codex-memory-guard/consolidate@v1
        with:
          max-hidden-tokens: 500k
        env:
          CODEX_API_KEY: ${{ secrets.OPENAI_API_KEY }}

      - uses: OWNER/codex-memory-guard/export@v1
        id: export

      - name: Open a pull request
        if: steps.export.outputs.changed == 'true'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          branch=memory/$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT
          git add .github/memory
          git -c user.name=memory -c user.email=memory@users.noreply.github.com commit --message "Update Codex's memory"
          git -c credential.helper='!gh auth git-credential' push origin "HEAD:refs/heads/$branch"
          gh pr create --head "$branch" --title "Update Codex's memory" --body "Merge this to put it in Codex's prompts."
