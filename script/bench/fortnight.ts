// What memory costs a team over two weeks: a note each night, and a pull request review every other day.
import { execFileSync } from 'node:child_process'
import { cleanUp, tempFolder } from '../../__tests__/support/cleanup.ts'
import { REPO } from '../../__tests__/support/files.ts'
import { factsIn, workflowRuns } from '../../__tests__/support/runs.ts'
import { printTable } from '../table.ts'
import { OFFICIAL_NODE } from './official-node.ts'
import { againstGoal } from './samples.ts'

const NIGHTS = 14
const RELEASED = 'b896afe'

interface Totals {
  consolidations: number
  thrownAway: number
  runsMissingAFact: number
  hiddenTokens: number
  sessionBytes: number
}

async function fortnight(action: string): Promise<Totals> {
  const { cache, newJob, run } = await workflowRuns()
  const totals = { consolidations: 0, thrownAway: 0, runsMissingAFact: 0, hiddenTokens: 0, sessionBytes: 0 }
  const saved: string[] = []
  const runOnce = async (event: string, fact?: string): Promise<void> => {
    const job = Object.assign(await newJob({ GITHUB_EVENT_NAME: event }), { action, node: OFFICIAL_NODE })
    // As the real one does, the hidden agent takes longer than it takes to send the user's prompt.
    job.model.hidden = { until: () => job.model.prompt !== '' }
    const entries = cache.entries.length
    const { post } = await run(fact, {}, job)
    if (post.code !== 0) throw new Error(`A run failed: ${post.stdout}`)
    const { hiddenFinishedAt, hiddenUsage, requests } = job.model
    totals.consolidations += hiddenFinishedAt.length
    if (cache.entries.length === entries) totals.thrownAway += hiddenFinishedAt.length
    if (saved.some((known) => !factsIn(job).includes(known))) totals.runsMissingAFact++
    totals.hiddenTokens += hiddenUsage.input + hiddenUsage.output
    for (const { hidden, body } of requests) if (!hidden) totals.sessionBytes += body.length
    if (fact) saved.push(fact)
  }
  for (let night = 1; night <= NIGHTS; night++) {
    await runOnce('schedule', `night${night}`)
    if (night % 2 === 0) await runOnce('pull_request')
  }
  return totals
}

export async function measureFortnight(): Promise<void> {
  const released = tempFolder()
  execFileSync('tar', ['-x', '-C', released], {
    input: execFileSync('git', ['archive', RELEASED, 'dist'], { cwd: REPO, maxBuffer: Infinity }),
  })
  const [before, now] = [await fortnight(released), await fortnight(REPO)]
  await cleanUp()
  const row = (name: string, total: keyof Totals, goal = ''): string[] => [
    name,
    ...[before, now].map((totals) => totals[total].toLocaleString('en')),
    goal,
  ]
  printTable(
    [`${NIGHTS} nights and ${NIGHTS / 2} reviews`, `1.0.0 (${RELEASED})`, 'this build', 'goal'],
    [
      row('consolidations', 'consolidations', againstGoal(now.consolidations <= 2, 'at most 2')),
      row('of which thrown away', 'thrownAway', againstGoal(now.thrownAway === 0, '0')),
      row(
        'runs whose prompt lacks a saved fact',
        'runsMissingAFact',
        againstGoal(now.runsMissingAFact === 0, '0'),
      ),
      row(
        'hidden tokens',
        'hiddenTokens',
        againstGoal(now.hiddenTokens <= before.hiddenTokens / 10, 'a tenth'),
      ),
      row("bytes in the sessions' own requests", 'sessionBytes'),
    ],
  )
}
