// Short jobs: the built action around the real Codex, with a stand-in model on loopback.
import path from 'node:path'
import { styleText } from 'node:util'
import { cleanUp } from '../__tests__/support/cleanup.ts'
import { write } from '../__tests__/support/files.ts'
import { Job, type Inputs, type Step } from '../__tests__/support/job.ts'
import { joined, writeNote } from '../__tests__/support/model.ts'
import { canSandbox, SANDBOX } from '../__tests__/support/needs.ts'
import { BOILERPLATE, datedNotes, everydayNote } from '../__tests__/support/notes.ts'
import { CACHED, SEEDED, workflowRuns } from '../__tests__/support/runs.ts'
import { goOffline } from './offline.ts'
import { readArguments } from './usage.ts'

readArguments('npm run demo')
goOffline()

const FACT = 'FACT-the-checkout-test-needs-port-8123'
const WORTH_SHOWING =
  /^(Store v2|Notes|In the prompt|Listed by name|Cost of the notes|Learned|Hidden agent)\b.*/gm

function begin(title: string, inputs: Inputs): void {
  console.log(styleText('bold', `\n${title}`))
  console.log(
    `  with: ${Object.entries(inputs)
      .map((input) => input.join(': '))
      .join(', ')}`,
  )
}

/** For a scene in which an agent runs a shell command. */
function isSkippedWithoutSandbox(): boolean {
  if (canSandbox()) return false
  console.log(`  Skipped: this needs ${SANDBOX}.`)
  if (process.env.CI) process.exitCode = 1
  return true
}

/** The note with this text in the latest request, label included. */
function noteAsSent({ model }: Job, text: string): string | undefined {
  return new RegExp(`\\[[^[\\]]+\\] ${text}`).exec(joined(model.prompt))?.[0]
}

function end({ model }: Job, post: Step, wentAsTold: boolean): void {
  console.log(`  hidden requests that the model saw: ${model.hiddenRequests.length}`)
  for (const line of post.stdout.match(WORTH_SHOWING) ?? [])
    console.log(`  ${line.replace(/ (?=It made)/, '\n    ')}`)
  for (const { name, title, text } of Object.values(post.findings)) {
    console.log(
      styleText('red', `  ${name}: ${title}\n    ${text.replace(/(?<=\.) (?=[A-Z])|\n/g, '\n    ')}`),
    )
  }
  console.log(
    post.code === 0 ? styleText('green', '  The job passes.') : styleText('red', '  The job fails.'),
  )
  if (!wentAsTold) process.exitCode = 1
}

async function showMode(title: string, inputs: Inputs, shouldPass: boolean): Promise<void> {
  begin(title, inputs)
  if (inputs.consolidation === 'keep-alive' && isSkippedWithoutSandbox()) return
  const job = await Job.create()
  // As with the real service, the hidden agent takes longer than a short task.
  job.model.hidden = { delayMs: 2000 }
  job.model.user = { delayMs: 300 }
  const { codex, post } = await job.guarded(inputs)
  console.log(`  codex exec: exit ${codex.code} after ${(codex.ms / 1000).toFixed(1)} s`)
  end(job, post, (post.code === 0) === shouldPass)
}

async function showMemory(): Promise<void> {
  const { newJob } = await workflowRuns()
  begin('4. One night, Codex notes a fact', CACHED)
  const first = await newJob()
  first.model.user = { note: { name: 'port', text: FACT } }
  const noted = await first.guarded(CACHED)
  end(first, noted.post, noted.post.stdout.includes('1 new note'))

  begin('5. The next night it is in the prompt, for nothing', CACHED)
  const second = await newJob()
  const recalled = await second.guarded(CACHED)
  console.log(`  the model was told: ${noteAsSent(second, FACT)}`)
  end(second, recalled.post, second.model.prompt.includes(FACT) && second.model.hiddenRequests.length === 0)

  begin('6. If asked, the consolidate step adds a summary of the notes, and shows the cost', CACHED)
  if (isSkippedWithoutSandbox()) return
  const third = await newJob()
  const main = await third.guard(CACHED)
  const { outputs } = await third.step('consolidate', {})
  end(third, await main.post(), outputs.consolidated === '1' && Number(outputs.tokens) > 0)
}

async function showRecall(): Promise<void> {
  const title = 'Retry failed webhooks'
  const needed = 'Retrying a webhook charges the customer again, unless it has an idempotency key.'
  begin('7. Of a thousand notes, the oldest is the one that this pull request needs', SEEDED)
  const job = await Job.create({ env: { GITHUB_EVENT_NAME: 'pull_request' } })
  job.env.GITHUB_EVENT_PATH = path.join(job.root, 'event.json')
  write(job.root, { 'event.json': JSON.stringify({ pull_request: { title } }) })
  const others = Array.from({ length: 999 }, (_, number) => everydayNote(number))
  write(path.join(job.workspace, 'memory'), datedNotes([needed, ...others]))

  const main = await job.guard(SEEDED)
  await job.run(['codex', 'exec', '--skip-git-repo-check', BOILERPLATE])
  const told = noteAsSent(job, needed)
  console.log(`  the pull request: ${title}\n  the model was told: ${told}`)
  end(job, await main.post(), !!told)
}

async function showTwoSessions(): Promise<void> {
  const plan = 'Migrate the orders table before the invoices table.'
  begin("8. A job's second session has the note of its first, even after Codex compacts its context", CACHED)
  const job = await (await workflowRuns()).newJob()
  const main = await job.guard(CACHED)
  job.model.user = { actions: [writeNote('plan', plan)] }
  await job.exec()
  console.log(`  the first session notes: ${plan}`)

  job.model.user = { actions: ['compact'] }
  await job.exec()
  const wasCompacted = !!job.model.requests.at(-2)?.isCompaction
  const told = noteAsSent(job, plan)
  console.log(`  the second session fills its context, and Codex ${wasCompacted ? 'compacts' : 'keeps'} it`)
  console.log(`  after that, the model was told: ${told}`)
  end(job, await main.post(), wasCompacted && !!told)
}

await showMode(
  '1. Unmanaged: Codex exits 0 and its hidden agent dies',
  { memories: 'v2', consolidation: 'unmanaged' },
  false,
)
await showMode('2. By default the hidden agent is locked out, and never starts', { memories: 'v2' }, true)
await showMode(
  '3. Kept alive: the session is held until the agent ends',
  { memories: 'v2', consolidation: 'keep-alive' },
  true,
)
await showMemory()
await showRecall()
await showTwoSessions()
await cleanUp()
