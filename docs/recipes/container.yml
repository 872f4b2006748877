# Two ways to run Codex in a container. Keep the job that fits.
#
# The sandbox of Codex cannot start in a container, so Codex gets full access inside it. It can then read the key, so
# give it only content that you trust. The secret CODEX_AUTH_JSON is the content of an auth.json.
name: Codex in a container
on: workflow_dispatch
permissions:
  contents: read

jobs:
  # Every step runs in the container, and so does the guard.
  container-job:
    runs-on: ubuntu-latest
    container: node:24 # zizmor: ignore[unpinned-images]
    timeout-minutes: 30
    environment: codex
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: npm install --global @openai/codex@0.177.4
      # The steps run as root, and git refuses a checkout that belongs to another user.
      - run: git config --global safe.directory "$GITHUB_WORKSPACE"

      - uses: OWNER/codex-memory-guard@v1
        with:
          auth-json: ${{ secrets.CODEX_AUTH_JSON }}

      - run: codex exec --sandbox danger-full-access "Describe this repository."

  # Only Codex runs in the container. It cannot run the hooks of the guard there, so keep-alive does not work, and only
  # about 10 kB of notes reach the prompt.
  docker-run:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: codex
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: OWNER/codex-memory-guard@v1
        with:
          auth-json: ${{ secrets.CODEX_AUTH_JSON }}

      # --user lets the guard clean up what Codex writes. RUNNER_TEMP holds the key, to which the home has only a link.
      - run: |
          docker run --rm --user "$(id -u):$(id -g)" --env HOME=/tmp --env CODEX_HOME \
            --volume "$RUNNER_TEMP:$RUNNER_TEMP:ro" --volume "$CODEX_HOME:$CODEX_HOME" \
            --volume "$PWD:$PWD" --workdir "$PWD" \
            node:24 npx --yes @openai/codex@0.177.4 exec --sandbox danger-full-access "Describe this repository."
