// What a year of nightly notes costs, and whether each is in the next night's prompt.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { cleanUp, tempFolder } from '../../__tests__/support/cleanup.ts'
import { REPO } from '../../__tests__/support/files.ts'
import { joined } from '../../__tests__/support/model.ts'
import { CACHED, workflowRuns } from '../../__tests__/support/runs.ts'
import { printTable } from '../table.ts'
import { OFFICIAL_NODE } from '../official-node.ts'
import { againstGoal } from './samples.ts'

const NIGHTS = 365
const RELEASED = '6de3733'
const BYTES_PER_TOKEN = 4
/** Keeps a line of 80 bytes for each note, and drops the oldest lines once the summary is full. */
const CONDENSE = `
{ grep ^FACT- memory_summary.md; grep '^+FACT-' phase2_workspace_diff.md | cut -c2-80; } | sort -u | tail -n 120 > facts
{ head -n 9 memory_summary.md | grep -v ^FACT-; cat facts; } > next; mv next memory_summary.md; rm facts`

interface Totals {
  consolidations: number
  hiddenTokens: number
  lackingYesterdays: number
  /** In each night's first request. */
  promptTokens: number[]
}

/** From 200 to 800 bytes, in no pattern that either build could profit from. */
function noteOf(night: number): string {
  const start = `FACT-${String(night).padStart(3, '0')} `
  return start
    .padEnd(200 + ((night * 7919) % 601), `The test of module ${night} is slow on Mondays. `)
    .trimEnd()
}

async function year(action: string): Promise<Totals> {
  const { newJob } = await workflowRuns()
  const totals: Totals = { consolidations: 0, hiddenTokens: 0, lackingYesterdays: 0, promptTokens: [] }
  for (let night = 1; night <= NIGHTS; night++) {
    const job = Object.assign(await newJob({ GITHUB_EVENT_NAME: 'schedule' }), {
      action,
      node: OFFICIAL_NODE,
    })
    job.model.user = { note: { name: `night-${night}`, text: noteOf(night) } }
    // As the real one does, the hidden agent takes longer than it takes to send the user's prompt.
    job.model.hidden = { command: CONDENSE, until: () => job.model.prompt !== '' }
    const { post } = await job.guarded(CACHED)
    if (post.code !== 0) throw new Error(`Night ${night} failed: ${post.stdout}`)
    const { hiddenFinishedAt, hiddenUsage, requests } = job.model
    const { body = '' } = requests.find(({ hidden }) => !hidden) ?? {}
    totals.consolidations += hiddenFinishedAt.length
    totals.hiddenTokens += hiddenUsage.input + hiddenUsage.output
    if (night > 1 && !joined(body).includes(noteOf(night - 1))) totals.lackingYesterdays++
    totals.promptTokens.push(Math.round(body.length / BYTES_PER_TOKEN))
    fs.rmSync(job.root, { recursive: true, force: true })
  }
  return totals
}

export async function measureYear(): Promise<void> {
  const released = tempFolder()
  execFileSync('tar', ['-x', '-C', released], {
    input: execFileSync('git', ['archive', RELEASED, 'dist'], { cwd: REPO, maxBuffer: Infinity }),
  })
  const [before, now] = await Promise.all([year(released), year(REPO)])
  await cleanUp()
  const row = (name: string, figure: (totals: Totals) => number, goal = ''): string[] => [
    name,
    ...[before, now].map((totals) => figure(totals).toLocaleString('en')),
    goal,
  ]
  /** Less the first night's, which has no note. */
  const added = ({ promptTokens: [first = 0, ...rest] }: Totals): number[] =>
    rest.map((tokens) => tokens - first)
  printTable(
    [`${NIGHTS} nights`, `1.1.0 (${RELEASED})`, 'this build', 'goal'],
    [
      row('consolidations', (totals) => totals.consolidations),
      row('hidden tokens', (totals) => totals.hiddenTokens, againstGoal(now.hiddenTokens === 0, '0')),
      row(
        "prompts that lack yesterday's note",
        (totals) => totals.lackingYesterdays,
        againstGoal(now.lackingYesterdays === 0, '0'),
      ),
      row('tokens of memory in a request, on the last night', (totals) => added(totals).at(-1) ?? 0),
      row('the same, for one request on each night', (totals) => added(totals).reduce((a, b) => a + b)),
    ],
  )
}
