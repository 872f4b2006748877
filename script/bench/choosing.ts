// What choosing notes adds to a session, and the memory that it takes.
import { hash } from 'node:crypto'
import { cleanUp } from '../../__tests__/support/cleanup.ts'
import { BOILERPLATE } from '../../__tests__/support/notes.ts'
import { printTable } from '../table.ts'
import { jobWithNotes, readOnlyJobWithNotes } from './notes-job.ts'
import { recordPeak } from './peak.ts'
import { againstGoal, Samples } from './samples.ts'

const ROUNDS = 15
const MAX_MIB = 200
const GOALS_MS = new Map([
  [10, 0],
  [1000, 60],
  [9000, 130],
])
const VOCABULARY = 30_000

/** The same in each run. As in a real language, a few words are very common and most are rare. */
function textOf(seed: string, bytes: number): string {
  const common = BOILERPLATE.split(/\W+/)
  const words = Array.from({ length: bytes / 7 }, (_, at) => {
    const rank = Math.floor(VOCABULARY ** (hash('md5', `${seed} ${at}`, 'buffer').readUInt32BE() / 2 ** 32))
    const word = common[rank - 1] ?? hash('md5', `${rank}`, 'base64url').slice(0, 7).toLowerCase()
    return at % 12 === 11 ? `${word}.` : word
  })
  return words.join(' ')
}

export async function measureChoosing(): Promise<void> {
  const hugePrompt = textOf('prompt', 1e6)
  const rows: (string | number)[][] = []
  for (const [size, goal] of GOALS_MS) {
    const notes = Array.from({ length: size }, (_, at) => textOf(`${at}`, 200 + ((at * 37) % 600)))
    const pullRequest = { title: textOf('title', 70), body: textOf('body', 1000) }
    const { job, main, hook } = await (goal === 0
      ? readOnlyJobWithNotes(notes)
      : jobWithNotes(notes, pullRequest))
    const label = [size.toLocaleString('en'), main.ms.toFixed(0)]
    if (!hook || goal === 0) {
      rows.push([
        ...label,
        hook ? 'a hook' : 'no hook',
        '',
        '',
        '',
        againstGoal(!hook && goal === 0, `${goal} ms`),
      ])
      continue
    }

    const samples = new Samples()
    const exec = (...flags: string[]): string[] => [
      'codex',
      'exec',
      '--skip-git-repo-check',
      ...flags,
      BOILERPLATE,
    ]
    for (let round = 0; round < ROUNDS; round++) {
      const without = await samples.time('without', job.run(exec('--disable', 'hooks')))
      samples.add('added', (await samples.time('with', job.run(exec()))).ms - without.ms)
      if (!job.model.prompt.includes('more notes, not shown')) throw new Error('The hook gave no notes.')
      await samples.time('hook', hook(BOILERPLATE))
      await samples.time('huge', hook(hugePrompt))
    }
    const readPeak = recordPeak(job)
    await hook(hugePrompt)
    const peak = readPeak()
    rows.push([
      ...label,
      ...['added', 'hook', 'huge'].map((name) => samples.median(name).toFixed(0)),
      peak.toFixed(0),
      againstGoal(samples.median('added') <= goal && peak <= MAX_MIB, `${goal} ms, ${MAX_MIB} MiB`),
    ])
  }
  await cleanUp()
  console.log('Times are in ms. A session is timed against one with --disable hooks.\n')
  printTable(
    ['notes', 'main step', 'added to a session', 'hook alone', 'with a 1 MB prompt', 'peak MiB', 'goal'],
    rows,
  )
}
