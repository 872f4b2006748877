name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  checks:
    # Not the latest: the tests depend on the image's sudo, util-linux and kernel settings.
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0 # Some tests run the builds of earlier releases.
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Install micromamba, which installs GitHub's runner, act and the linters
        uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none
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
      - name: Let Codex's sandbox start
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - name: Write more notes than fit beside a summary
        run: |
          mkdir -p memory/extensions/ad_hoc/notes
          for number in $(seq 30); do
            printf 'FACT-%s %0500d\n' "$number" 0 > "memory/extensions/ad_hoc/notes/2027-01-01T00-00-00-$number.md"
          done
      - name: Locked out
        uses: ./
        with:
          memories: v1
          memories-from: memory
      - run: |
          node script/stand-in.ts | tee "$RUNNER_TEMP/locked-out.log"
          grep -q 'Hidden requests: 0' "$RUNNER_TEMP/locked-out.log"
          grep -q 'Notes in the prompt: 30' "$RUNNER_TEMP/locked-out.log"

      - name: Kept alive
        uses: ./
        with:
          memories: v1
          consolidation: keep-alive
          codex-home: ${{ runner.temp }}/a home's path
          # Without this, Codex on Windows refuses every command of the hidden agent.
          config: windows.sandbox = "unelevated"
      - run: node script/stand-in.ts
      - name: The hidden agent could write
        run: grep --line-regexp v1 "$CODEX_HOME/memories/MEMORY.md"
      - uses: ./audit
        id: held
        with:
          # An agent that ran without a sandbox is a warning.
          fail-on: warning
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
