import { which } from '@actions/io'
import { expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { tempFolder } from '../support/cleanup.ts'
import { read, REPO, write } from '../support/files.ts'
import { Job } from '../support/job.ts'
import { describeIf } from '../support/optional.ts'

const ACT = await which('act')
const OFFLINE = [
  '--platform=ubuntu-latest=-self-hosted',
  '--action-offline-mode',
  '--container-daemon-socket=-',
  '--cache-server-addr=127.0.0.1',
  '--artifact-server-addr=127.0.0.1',
  '--secret=GITHUB_TOKEN=unused',
]

const WORKFLOW = `
on: push
jobs:
  agent:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/codex-memory-guard@v1
        with: { memories: v2, cache: true, consolidation: keep-alive }
      - run: codex exec --skip-git-repo-check "Do the task."
      - uses: OWNER/codex-memory-guard/audit@v1
`

function fromTarball() {
  const folder = tempFolder()
  execFileSync('npm', ['pack', '--silent', '--offline', '--pack-destination', folder], { cwd: REPO })
  execFileSync('tar', ['-xzf', fs.readdirSync(folder)[0]!], { cwd: folder })
  return path.join(folder, 'package')
}

describeIf(ACT !== '', 'act')('under act', () => {
  test("the npm tarball learns through act's v1 cache, and fails a job that lost its agent", async () => {
    const action = fromTarball()
    const actionsIn = (cwd: string) => fs.globSync(['action.yml', '*/action.yml'], { cwd }).sort()
    expect(actionsIn(action)).toEqual(actionsIn(REPO))
    expect(read(action, 'dist/licenses.txt')).toMatch(/^better-sqlite3 [^]*^diff [^]*^smol-toml /m)

    const job = await Job.create()
    const { PATH, HOME, TMPDIR } = job.env
    job.env = { PATH, HOME, TMPDIR, ACT_DISABLE_VERSION_CHECK: '1' }
    write(job.workspace, { '.github/workflows/test.yml': WORKFLOW })
    const act = () => job.run([ACT, ...OFFLINE, `--local-repository=OWNER/codex-memory-guard@v1=${action}`])

    job.model.user = { note: { name: 'flaky', text: 'FACT-flaky' } }
    expect(await act()).toMatchObject({ code: 0 })
    job.model.user = { command: 'grep -rh FACT- "$CODEX_HOME/memories_v2/extensions"' }
    job.model.hidden = { status: 404 }
    expect(await act()).toMatchObject({ code: 1, stdout: expect.stringContaining('failed-agent') })
    expect(job.model.prompt).toContain('FACT-flaky')
  })
})
