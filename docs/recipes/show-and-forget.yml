# Shows the notes in the cache, each with its date and the run that wrote it. It can also delete notes and add one.
#
# Run it on the branch whose memory you mean, which is usually the default branch. If something that you ask to delete
# is not there, the run fails and changes nothing.
name: Show and forget
on:
  workflow_dispatch:
    inputs:
      cache-key:
        description: The cache-key of the job that saves the memory. If that job sets none and has no matrix, enter WORKFLOW NAME/JOB ID/null.
        default: team
        required: true
      word:
        description: Show and delete only the notes that have this text in their name or content, in any case.
      notes:
        description: Delete these notes. Enter file names or patterns, with commas between. In a pattern, * matches any text and ? any one character.
      line:
        description: Delete each line of the hand-written summary that has this text.
      correction:
        description: Add a note with this text. It wins over the notes that Codex wrote earlier.
      hand-over:
        description: Attach the whole memory as an archive. Unpack it into a folder, commit that, and pass it as memories-from.
        type: boolean
permissions: {}

jobs:
  memory:
    runs-on: ubuntu-latest
    env:
      WORD: ${{ inputs.word }}
    steps:
      - uses: OWNER/codex-memory-guard@v1
        id: guard
        with:
          memories: v2
          cache: true
          cache-key: ${{ inputs.cache-key }}

      - name: Check that there is a memory
        if: steps.guard.outputs.cache-hit != 'true'
        run: |
          echo '::error::No memory was restored from the cache. Check the cache-key and the branch.'
          exit 1

      # In the home of Codex, the guard has added notes to the summary. An export has the summary without them.
      - uses: OWNER/codex-memory-guard/export@v1
        if: inputs.line != ''
        with:
          path: ${{ runner.temp }}/before

      - name: Change the memory
        env:
          NAMES: ${{ inputs.notes }}
          LINE: ${{ inputs.line }}
          CORRECTION: ${{ inputs.correction }}
        shell: node {0}
        run: |
          const fs = require('node:fs')
          const input = (name) => (process.env[name] ?? '').trim().normalize()
          const read = (file) => fs.readFileSync(file, 'utf8').normalize()
          const store = `${process.env.CODEX_HOME}/memories_v2`
          const NOTES = 'extensions/ad_hoc/notes'
          const folder = `${store}/${NOTES}`
          function refuse(problem, text) {
            console.log(`::error::${problem} ${JSON.stringify(text).replaceAll('%', '%25')}, so nothing was changed.`)
            process.exit(1)
          }

          // An input only picks from this list and never becomes a path, so it cannot reach any other file.
          fs.mkdirSync(folder, { recursive: true })
          const hasWord = (text) => text.normalize().toLowerCase().includes(input('WORD').toLowerCase())
          const names = fs
            .readdirSync(folder, { recursive: true })
            .filter((name) => fs.lstatSync(`${folder}/${name}`).isFile())
            .filter((name) => hasWord(name) || hasWord(read(`${folder}/${name}`)))

          // An exact name comes first, because a name can itself hold a comma or a star.
          const named = (text) => names.filter((name) => name.normalize() === text)
          function matching(text) {
            if (named(text).length > 0) return named(text)
            const source = text.replace(/[$()+.[\\\]^{|}]/g, '\\$&').replaceAll('?', '.').replace(/\*+/g, '.*')
            const pattern = new RegExp(`^${source}$`, 'su')
            const found = names.filter((name) => pattern.test(name.normalize()))
            if (found.length === 0) refuse(input('WORD') ? 'No note that has the word matches' : 'No note matches', text)
            return found
          }
          const list = input('NAMES').replaceAll(`${NOTES}/`, '')
          const patterns = named(list).length > 0 ? [list] : list.split(',').map((text) => text.trim())
          const toDelete = new Set(patterns.filter(Boolean).flatMap(matching))

          if (input('LINE')) {
            // The hand-written summary moves among the notes once the hidden agent has written a summary of its own.
            const before = `${process.env.RUNNER_TEMP}/before`
            const hasMoved = fs.existsSync(`${before}/guard-records/summary.json`)
            const file = hasMoved ? `${NOTES}/hand-written-summary.md` : 'memory_summary.md'
            const lines = fs.existsSync(`${before}/${file}`) ? read(`${before}/${file}`).split('\n') : []
            const kept = lines.filter((line) => !line.includes(input('LINE')))
            if (kept.length === lines.length) refuse('No line of the hand-written summary has the text', input('LINE'))
            fs.writeFileSync(`${store}/${file}`, kept.join('\n'))
          }
          for (const name of toDelete) fs.rmSync(`${folder}/${name}`)
          if (input('CORRECTION')) {
            const time = new Date().toISOString().slice(0, 19).replaceAll(':', '-')
            fs.writeFileSync(`${folder}/${time}-correction.md`, `${input('CORRECTION')}\n`)
          }

      # Both of these leave out any note that holds a secret.
      - uses: OWNER/codex-memory-guard/export@v1
        if: ${{ !cancelled() }}
        with:
          path: ${{ runner.temp }}/memory
      - uses: OWNER/codex-memory-guard/audit@v1
        id: audit
        if: ${{ !cancelled() }}

      - name: Show the memory
        if: ${{ !cancelled() && steps.audit.outputs.report }}
        env:
          REPORT: ${{ steps.audit.outputs.report }}
        shell: node {0}
        run: |
          const fs = require('node:fs')
          const { CODEX_HOME, RUNNER_TEMP, REPORT, GITHUB_STEP_SUMMARY, WORD = '' } = process.env
          const read = (file) => fs.readFileSync(file, 'utf8')
          const all = JSON.parse(read(REPORT))
            .memory.allNotes.filter((note) => note.path !== 'memory_summary.md')
            .map((note) => ({ ...note, text: read(`${CODEX_HOME}/memories_v2/${note.path}`) }))
            .reverse()
          const summary = `${RUNNER_TEMP}/memory/memory_summary.md`
          if (fs.existsSync(summary)) all.unshift({ name: 'memory_summary.md', text: read(summary) })
          const plain = (text) => text.trim().normalize().toLowerCase()
          const shown = all.filter((note) => plain(`${note.name}\n${note.text}`).includes(plain(WORD)))

          // A model wrote the notes, so they must stay text: the log pauses workflow commands, and the page escapes HTML.
          const pause = require('node:crypto').randomUUID()
          const html = (text) => text.replace(/[&<>"\n]/g, (character) => `&#${character.charCodeAt(0)};`)
          const page = [`<p>Shown: ${shown.length} of ${all.length} files, the newest first.</p>`]
          let bytes = 0
          console.log(`::stop-commands::${pause}`)
          for (const note of shown) {
            const name = note.name.replace(/\p{Cc}/gu, '?')
            const text = note.text.trim().replace(/[^\P{Cc}\n\t]/gu, '')
            const date = note.date ?? 'no date'
            console.log(`File ${name}, ${date}, ${note.run ?? 'no known run'}\n| ${text.replaceAll('\n', '\n| ')}\n`)
            const run = note.run ? `<a href="${html(note.run)}">the run that wrote it</a>` : 'no known run'
            const excerpt = text.length > 10_000 ? `${text.slice(0, 10_000)}\n(The log has the rest.)` : text
            const item = `<p><code>${html(name)}</code>, ${html(date)}, ${run}</p><pre>${html(excerpt)}</pre>`
            // GitHub drops a job summary of more than 1 MiB.
            bytes += Buffer.byteLength(item)
            if (bytes < 900_000) page.push(item)
          }
          console.log(`::${pause}::`)
          if (bytes >= 900_000) page.push('<p>This page is full. The log of this step has the older notes.</p>')
          fs.appendFileSync(GITHUB_STEP_SUMMARY, `${page.join('\n')}\n`)

      # upload-artifact refuses some file names, such as one with a colon, so the notes travel in an archive.
      - name: Pack the memory
        if: inputs.hand-over
        run: tar --create --gzip --file "$RUNNER_TEMP/memory.tar.gz" --directory "$RUNNER_TEMP/memory" .
      - uses: actions/upload-artifact@v7 # On GitHub Enterprise Server, use v3.
        if: inputs.hand-over
        with:
          name: memory
          path: ${{ runner.temp }}/memory.tar.gz
          overwrite: true
