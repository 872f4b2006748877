name: In a container
on: workflow_dispatch
permissions:
  contents: read

jobs:
  agent:
    runs-on: ubuntu-latest
    environment: codex
    # Consolidation needs git in the image, and the cache needs GNU tar.
    container: node:24-bookworm
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: npm install --global @openai/codex@0.177.4

      - uses: OWNER/codex-memory-guard@v1

      # Codex's sandbox cannot start in an unprivileged container, so the container is the sandbox.
      - run: codex exec --skip-git-repo-check --sandbox danger-full-access "Summarise this repository."
        env:
          CODEX_API_KEY: ${{ secrets.OPENAI_API_KEY }}
