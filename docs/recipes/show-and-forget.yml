# Run this on the branch whose memory you mean, as a rule the default one. With no input but the key, it only shows.
name: Show and forget
on:
  workflow_dispatch:
    inputs:
      cache-key:
        description: The guard's cache-key. Where a job sets none and has no matrix, it is WORKFLOW NAME/JOB ID/null.
        default: team
        required: true
      notes:
        description: Delete these notes. Give their file names, with commas between.
      line:
        description: Delete each line of the hand-written summary that has this text.
      hand-over:
        description: Attach the memory as a folder, to commit and pass as memories-from.
        type: boolean
permissions: {}

jobs:
  memory:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/codex-memory-guard@v1
        with:
          memories: v2
          cache: true
          cache-key: ${{ inputs.cache-key }}

      # In the job's store the notes follow the summary. An export has the summary alone.
      - uses: OWNER/codex-memory-guard/export@v1
        if: inputs.line != ''
        with:
          path: before
      - name: Correct the hand-written summary
        if: inputs.line != ''
        env:
          LINE: ${{ inputs.line }}
        run: |
          # It moves among the notes once the hidden agent has written a summary of its own.
          file=extensions/ad_hoc/notes/hand-written-summary.md
          [ -f "before/$file" ] || file=memory_summary.md
          [[ $LINE =~ [^[:space:]] && $(cat "before/$file") == *"$LINE"* ]] ||
            { echo '::error::No line of the hand-written summary has that text.'; exit 1; }
          awk '!index($0, ENVIRON["LINE"])' "before/$file" > "$CODEX_HOME/memories_v2/$file"

      - name: Delete the notes
        if: inputs.notes != ''
        env:
          NAMES: ${{ inputs.notes }}
        run: |
          notes=$CODEX_HOME/memories_v2/extensions/ad_hoc/notes
          mapfile -t names < <(tr , '\n' <<< "$NAMES" | sed -E 's/^\s+|\s+$//g; s|^extensions/ad_hoc/notes/||; /^$/d')
          for name in "${names[@]}"; do
            find "$notes" -type f -printf '%P\n' | grep -xF -- "$name" > /dev/null ||
              { echo "::error::No note is named \"${name//[[:cntrl:]]/}\", so none was deleted."; exit 1; }
          done
          for name in "${names[@]}"; do rm -f "$notes/$name"; done

      # An export leaves out any file that holds a secret.
      - uses: OWNER/codex-memory-guard/export@v1
        if: ${{ !cancelled() }}
        with:
          path: memory

      # Notes are untrusted text, so the log's commands are paused and the summary's markup is escaped.
      - name: Show the memory
        if: ${{ !cancelled() }}
        run: |
          mkdir -p memory && cd memory
          find . -type f ! -path './guard-records/*' -printf '%P\0' | sort -z | xargs -0r tail -vn +1 -- |
            tr -d '\000-\010\013-\037' > ../memory.txt
          pause=$SRANDOM$SRANDOM
          echo "::stop-commands::$pause"; awk '{ print "| " $0 }' ../memory.txt; echo "::$pause::"
          {
            printf 'The memory has %s bytes. The first 200,000 are here, and the log has all.\n\n<pre>\n' "$(wc -c < ../memory.txt)"
            head -c 200000 ../memory.txt | sed 's/&/\&amp;/g; s/</\&lt;/g'
            printf '\n</pre>\n'
          } >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v7
        if: inputs.hand-over
        with:
          name: memory
          path: memory
          if-no-files-found: error
          overwrite: true
