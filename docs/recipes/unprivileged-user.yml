name: Review as an unprivileged user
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
          persist-credentials: false

      - name: Create the user
        run: |
          sudo adduser --system --group --home /home/guest --shell /bin/bash guest
          # The runner's group can reach the workspace, RUNNER_TEMP and the runner's Node.
          sudo usermod --append --groups "$(id -gn)" guest

      # sudo drops CODEX_HOME, so the guard's home has to be where that user's Codex looks by default.
      - name: Share a home for Codex
        run: |
          sudo chmod a+x /home/guest
          sudo install -d -o guest -g "$(id -gn)" -m 2770 /home/guest/.codex

      - uses: OWNER/codex-memory-guard@v1
        with:
          codex-home: /home/guest/.codex

      - uses: openai/codex-action@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          safety-strategy: unprivileged-user
          codex-user: guest
          sandbox: read-only
          prompt: Review the changes in this pull request.
