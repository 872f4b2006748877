# Finds the run that wrote a note in the folder .github/memory. For a memory in the cache, use show-and-forget.yml.
name: Find the run that wrote a note
on:
  workflow_dispatch:
    inputs:
      note:
        description: The file name of the note, or a part of it.
        required: true
permissions:
  contents: read

jobs:
  find:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: OWNER/codex-memory-guard@v1
        with:
          memories: v2
          memories-from: .github/memory

      - uses: OWNER/codex-memory-guard/audit@v1
        id: audit

      - name: Look up the note
        env:
          NOTE: ${{ inputs.note }}
          REPORT: ${{ steps.audit.outputs.report }}
        run: |
          jq --exit-status '.memory.allNotes[] | select(.path | contains(env.NOTE)) | {name, date, run}' "$REPORT" ||
            { echo '::error::No note has that text in its name.'; exit 1; }
