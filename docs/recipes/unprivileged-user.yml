# Codex reviews each pull request as a second user, who has no sudo and cannot read the key.
name: Review as an unprivileged user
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
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false

      - name: Create the user
        run: |
          sudo adduser --system --group --home /home/guest --shell /bin/bash guest
          # The group `runner` lets the user reach the workspace, RUNNER_TEMP and the Node that runs the hooks.
          sudo usermod --append --groups runner guest

      # git refuses a repository that belongs to another user.
      - name: Let the user run git in the checkout
        run: sudo --set-home --user guest git config --global safe.directory "$GITHUB_WORKSPACE"

      # codex-action starts Codex through sudo, which drops CODEX_HOME. Codex therefore uses /home/guest/.codex, and
      # that is the folder to guard. Both users must be able to write there.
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
          codex-version: 0.177.4
          safety-strategy: unprivileged-user
          codex-user: guest
          sandbox: read-only
          prompt: Review the output of `git diff HEAD^`. Report bugs only.
