// What a year of nightly notes costs, and whether each is in the next night's prompt.
import fs from 'node:fs'
import { cleanUp } from '../../__tests__/support/cleanup.ts'
import { REPO } from '../../__tests__/support/files.ts'
import { joined } from '../../__tests__/support/model.ts'
import { CACHED, workflowRuns } from '../../__tests__/support/runs.ts'
import { printTable } from '../table.ts'
import { OFFICIAL_NODE } from '../install-node.js'
import { RELEASE, unpackRelease } from './release.ts'
import { againstGoal } from './samples.ts'

const NIGHTS = 365
const BYTES_PER_TOKEN = 4
/** Of 57 notes in public folders, the median had 1,076 bytes, the mean 2,142 and the largest 9,883. */
const SIZES = { median: 1076, spread: 1.25, smallest: 100, largest: 9883 }
/** Shares no factor with the number of nights, so that its multiples visit every size once. */
const SHUFFLE = 7919

interface Totals {
  consolidations: number
  hiddenTokens: number
  lackingYesterdays: number
  /** Prompts that neither show nor list the note. */
  unnamedYesterdays: number
  /** In each night's first request. */
  promptTokens: number[]
}

/** The sizes follow a log-logistic curve through the real ones, in no order that either build could profit from. */
function sizeOf(night: number): number {
  const quantile = (((night * SHUFFLE) % NIGHTS) + 0.5) / NIGHTS
  const bytes = SIZES.median * (quantile / (1 - quantile)) ** (1 / SIZES.spread)
  return Math.round(Math.min(Math.max(bytes, SIZES.smallest), SIZES.largest))
}

function noteOf(night: number): string {
  return `FACT-${String(night).padStart(3, '0')} `
    .padEnd(sizeOf(night), `The test of module ${night} is slow on Mondays. `)
    .trimEnd()
}

async function year(action: string, budget: string): Promise<Totals> {
  const { newJob } = await workflowRuns()
  const totals: Totals = {
    consolidations: 0,
    hiddenTokens: 0,
    lackingYesterdays: 0,
    unnamedYesterdays: 0,
    promptTokens: [],
  }
  for (let night = 1; night <= NIGHTS; night++) {
    const job = Object.assign(await newJob({ GITHUB_EVENT_NAME: 'schedule' }), {
      action,
      node: OFFICIAL_NODE,
    })
    job.model.user = { note: { name: `night-${night}`, text: noteOf(night) } }
    const { post } = await job.guarded({ ...CACHED, 'notes-budget': budget })
    if (post.code !== 0) throw new Error(`Night ${night} failed: ${post.stdout}`)
    const { hiddenFinishedAt, hiddenUsage, requests } = job.model
    const { body = '' } = requests.find(({ hidden }) => !hidden) ?? {}
    totals.consolidations += hiddenFinishedAt.length
    totals.hiddenTokens += hiddenUsage.input + hiddenUsage.output
    if (night > 1 && !joined(body).includes(noteOf(night - 1))) totals.lackingYesterdays++
    if (night > 1 && !joined(body).includes(noteOf(night - 1).slice(0, 'FACT-000'.length)))
      totals.unnamedYesterdays++
    totals.promptTokens.push(Math.round(body.length / BYTES_PER_TOKEN))
    fs.rmSync(job.root, { recursive: true, force: true })
  }
  return totals
}

export async function measureYear(): Promise<void> {
  const [released, now, halved] = await Promise.all([
    year(unpackRelease(), '20k'),
    year(REPO, '20k'),
    year(REPO, '10k'),
  ])
  await cleanUp()
  const row = (name: string, figure: (totals: Totals) => number, goal = ''): string[] => [
    name,
    ...[released, now, halved].map((totals) => figure(totals).toLocaleString('en')),
    goal,
  ]
  /** Less the first night's, which has no note. */
  const added = ({ promptTokens: [first = 0, ...rest] }: Totals): number[] =>
    rest.map((tokens) => tokens - first)
  const sizes = Array.from({ length: NIGHTS }, (_, night) => sizeOf(night))
  const mean = Math.round(sizes.reduce((a, b) => a + b) / NIGHTS)
  console.log(`Notes of ${Math.min(...sizes)} to ${Math.max(...sizes)} bytes, with a mean of ${mean}.\n`)
  printTable(
    [`${NIGHTS} nights`, `${RELEASE.version} (${RELEASE.commit})`, 'this build', 'at 10 kB', 'goal'],
    [
      row('consolidations', (totals) => totals.consolidations),
      row('hidden tokens', (totals) => totals.hiddenTokens, againstGoal(now.hiddenTokens === 0, '0')),
      row(
        "prompts that lack the text of yesterday's note",
        (totals) => totals.lackingYesterdays,
        againstGoal(now.lackingYesterdays === 0, '0 at 20 kB'),
      ),
      row(
        'prompts that do not even list it',
        (totals) => totals.unnamedYesterdays,
        againstGoal(now.unnamedYesterdays + halved.unnamedYesterdays === 0, '0'),
      ),
      row('tokens of memory in a request, on the last night', (totals) => added(totals).at(-1) ?? 0),
      row('the same, for one request on each night', (totals) => added(totals).reduce((a, b) => a + b)),
    ],
  )
}
