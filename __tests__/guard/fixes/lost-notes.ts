import { expect } from '@jest/globals'
import type { CacheService } from '../../support/cache-service.ts'
import { NOTES, write } from '../../support/files.ts'
import { Job, type Env } from '../../support/job.ts'
import { CACHED, storeOf } from '../../support/runs.ts'
import { FROM_FOLDER, WAITING_NOTE } from './parts.ts'
import { change, removeStep, replaceStep, setInput, type Fix, type Row, type Rows } from './row.ts'
import { CODEX, codexWith, guard, uses, type Outcome, type Workflow } from './workflow.ts'

const TOKEN = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_')
const PASSWORD = 'Xk7pQ2vLm9Zr4TwB'
const NOTE_TOOL = { config: 'memories.dedicated_tools = true' }
const NOTES_FOLDER = `"$CODEX_HOME/memories_v2/${NOTES}"`
const WRITE_LARGE_FILE = `mkdir -p ${NOTES_FOLDER}; truncate -s 60M ${NOTES_FOLDER}/large.md`
const WRITE_LONG_NOTE = `yes Filler. | head -c 1M > ${NOTES_FOLDER}/new.md`
const DELETE_HOME = 'rm -rf "$CODEX_HOME"'
const TOKEN_IN_HOME = `mkdir -p ~/.codex/memories_v2/${NOTES}; echo "Use $TOKEN_TEXT" > ~/.codex/memories_v2/${NOTES}/a.md; sleep 0.02`

const writesNote = (text: string) => (job: Job) => (job.model.user = { note: { name: 'new', text } })
const wasSaved = ({ reports }: Outcome) => expect(reports.at(-1)?.stdout).toMatch(/Saved: to the cache/)

const ADD_EXPORT: Fix = {
  words: 'put an `export` step after the last step that writes notes',
  follow: (workflow) => ({ ...workflow, steps: [...workflow.steps, uses('export', { path: 'memory' })] }),
}

/** Codex writes a note in a job that cannot save it. */
function unsaved(changes: Partial<Workflow>, says: RegExp, fix: Fix): Row {
  return {
    workflow: {
      hasCache: true,
      setUp: writesNote('FACT-new'),
      steps: [guard({ ...CACHED, ...NOTE_TOOL }), CODEX],
      ...changes,
    },
    says,
    fixes: [fix, ADD_EXPORT],
    afterFirstFix: wasSaved,
  }
}

/** A run that writes these notes, and saves. */
async function earlierRun(cache: CacheService, notes: Record<string, string>, env: Env = {}): Promise<void> {
  const job = await Job.create({ env: { ...cache.env, ...env } })
  const main = await job.guard(CACHED)
  write(`${storeOf(main)}/${NOTES}`, notes)
  await main.post()
}

const cachePassword = (cache: CacheService) => earlierRun(cache, { 'old.md': `Log in with ${PASSWORD}.` })

export const LOST_NOTES: Rows<'note-not-kept' | 'secret-in-memory'> = {
  'note-not-kept/cache-off': unsaved(
    { files: WAITING_NOTE, steps: [guard({ ...FROM_FOLDER, ...NOTE_TOOL }), CODEX] },
    /^1 note that this job wrote will be lost/,
    setInput('cache: true'),
  ),
  'note-not-kept/event': unsaved(
    { env: { GITHUB_EVENT_NAME: 'pull_request' } },
    /will be lost.*pull_request/,
    change('Write notes in a `push`', { env: {} }),
  ),
  'note-not-kept/tag': unsaved(
    { env: { GITHUB_REF: 'refs/tags/v1' } },
    /will be lost.*tag/,
    change('in a run on a branch', { env: { GITHUB_REF: 'refs/heads/main' } }),
  ),
  'note-not-kept/cache-failed': {
    workflow: {
      hasCache: (cache) => (cache.refuse = (method) => (method === 'CreateCacheEntry' ? 403 : undefined)),
      setUp: writesNote('FACT-new'),
      steps: [guard(CACHED), CODEX],
    },
    says: /will be lost/,
    fixes: [change('Run the job again once the cache works', { hasCache: true })],
    afterFirstFix: wasSaved,
  },
  'note-not-kept/memory-full': {
    workflow: {
      hasCache: (cache) => earlierRun(cache, { 'old.md': 'Filler.\n'.repeat(49.5 * 128 * 1024) }),
      steps: [guard(CACHED), WRITE_LONG_NOTE],
    },
    says: /will be lost.*50 MiB/,
    stillWarns: /^$|larger than all of "notes-budget"/,
    fixes: [replaceStep('with `rm` in', WRITE_LONG_NOTE, `rm ${NOTES_FOLDER}/old.md`, WRITE_LONG_NOTE)],
    afterFirstFix: wasSaved,
  },
  'note-not-kept/too-large': {
    workflow: { hasCache: true, steps: [guard(CACHED), CODEX, WRITE_LARGE_FILE] },
    says: /large\.md" would take the memory past its limit of 50 MiB/,
    fixes: [removeStep('Keep large files out of the store', WRITE_LARGE_FILE)],
  },
  'note-not-kept/store-emptied': {
    workflow: {
      hosted: true,
      hasCache: true,
      setUp: writesNote('FACT-new'),
      steps: [guard(CACHED), codexWith('--disable hooks'), DELETE_HOME],
    },
    says: /A step emptied the store or deleted the home/,
    alongside: /^home-changed$/,
    fixes: [removeStep('Remove that step', DELETE_HOME)],
    afterFirstFix: wasSaved,
  },

  'secret-in-memory/written-by-job': {
    workflow: { hasCache: true, setUp: writesNote(`Push with ${TOKEN}`), steps: [guard(CACHED), CODEX] },
    says: /This job wrote a credential into/,
    fixes: [change('keep it out of the prompt and the environment', { setUp: writesNote('Push to main.') })],
    afterFirstFix: wasSaved,
  },
  'secret-in-memory/in-folder': {
    workflow: {
      files: { ...WAITING_NOTE, 'memory/push.md': `Push with ${TOKEN}` },
      steps: [guard(FROM_FOLDER), CODEX],
    },
    says: /of "memories-from" holds a credential/,
    fixes: [
      change('remove it from that folder', { files: { ...WAITING_NOTE, 'memory/push.md': 'Push to main.' } }),
    ],
  },
  'secret-in-memory/in-cache': {
    workflow: {
      hasCache: cachePassword,
      env: { DEPLOY_TOKEN: PASSWORD },
      setUp: writesNote('FACT-new'),
      steps: [guard(CACHED), CODEX],
    },
    says: /An earlier run cached a credential/,
    fixes: [
      change('The next run that saves leaves the file out', {
        hasCache: async (cache) => {
          await cachePassword(cache)
          await earlierRun(cache, { 'next.md': 'FACT-next' }, { DEPLOY_TOKEN: PASSWORD })
        },
      }),
    ],
  },
  'secret-in-memory/in-home': {
    workflow: {
      hosted: true,
      env: { TOKEN_TEXT: TOKEN },
      steps: [TOKEN_IN_HOME, guard({ memories: 'v2' }), CODEX, uses('export', { path: 'memory' })],
    },
    says: /The store that the job found in its home holds a credential/,
    fixes: [change('remove it from that file', { env: { TOKEN_TEXT: 'the key from the vault.' } })],
  },
}
