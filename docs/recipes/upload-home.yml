# Uploads the home of Codex, with its transcripts and databases, and without the key.
#
# The secret CODEX_AUTH_JSON is the content of an auth.json. Codex can read that file, and a transcript holds whatever
# its commands printed, so give it only content that you trust. Anyone who can read the repository can get the artifact.
name: Upload the home
on: workflow_dispatch
permissions:
  contents: read

jobs:
  agent:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: codex
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - name: Install Codex, and let its sandbox start
        run: |
          npm install --global @openai/codex@0.177.4
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      # upload-artifact would skip ~/.codex, because that name starts with a dot.
      - uses: OWNER/codex-memory-guard@v1
        with:
          codex-home: ${{ runner.temp }}/codex
          auth-json: ${{ secrets.CODEX_AUTH_JSON }}

      - run: codex exec --sandbox read-only "Describe this repository."

      # auth.json is a link to the key, and upload-artifact follows links. config.toml can hold tokens, a shell snapshot
      # holds every variable, and tmp holds links to the Codex program. Each exclusion needs the whole path.
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: codex-home
          overwrite: true
          path: |
            ${{ runner.temp }}/codex
            !${{ runner.temp }}/codex/auth.json
            !${{ runner.temp }}/codex/config.toml
            !${{ runner.temp }}/codex/shell_snapshots
            !${{ runner.temp }}/codex/tmp
