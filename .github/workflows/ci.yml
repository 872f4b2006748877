name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Install micromamba, which installs act and the linters
        run: |
          "$CONDA/bin/conda" create --yes --quiet --override-channels -c conda-forge -p "$RUNNER_TEMP/mamba" micromamba
          echo "$RUNNER_TEMP/mamba/bin" >> "$GITHUB_PATH"
      - name: Let Codex's sandbox start
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: sudo env "PATH=$PATH" bash .ci/run

  action:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci

      - name: Skipped
        uses: ./
        with:
          memories: v1
      - run: |
          node script/stand-in.ts | tee "$RUNNER_TEMP/skipped.log"
          grep -q 'Hidden requests: 0' "$RUNNER_TEMP/skipped.log"

      - name: Kept alive
        uses: ./
        with:
          memories: v1
          consolidation: keep-alive
          codex-home: ${{ runner.temp }}/a home's path
      - run: node script/stand-in.ts
      - uses: ./audit
        id: held
      - run: jq --exit-status '.stores[0].job.status == "done" and .hiddenAgents[0].commandCount == 1' "$REPORT"
        env:
          REPORT: ${{ steps.held.outputs.report }}

      - name: Unmanaged
        uses: ./
        with:
          memories: v1
          consolidation: unmanaged
          fail-on: never
      - run: node script/stand-in.ts lose
      - uses: ./audit
        id: lost
      - if: steps.lost.outputs.verdict != 'fail'
        run: exit 1
