// Three short jobs: the built action around the real Codex, with a stand-in model on loopback.
import { styleText } from 'node:util'
import { cleanUp } from '../__tests__/support/cleanup.ts'
import { Job, type Inputs } from '../__tests__/support/job.ts'
import { goOffline } from './offline.ts'
import { readArguments } from './usage.ts'

readArguments('npm run demo')
goOffline()

async function show(title: string, inputs: Inputs, shouldPass: boolean): Promise<void> {
  const job = await Job.create()
  // As with the real service, the hidden agent takes longer than a short task.
  job.model.hidden = { delayMs: 2000 }
  job.model.user = { delayMs: 300 }
  const { codex, post } = await job.guarded(inputs)
  const passed = post.code === 0

  console.log(styleText('bold', `\n${title}`))
  console.log(
    `  with: ${Object.entries(inputs)
      .map((input) => input.join(': '))
      .join(', ')}`,
  )
  console.log(`  codex exec: exit ${codex.code} after ${(codex.ms / 1000).toFixed(1)} s`)
  console.log(`  hidden requests that the model saw: ${job.model.hiddenRequests.length}`)
  console.log(`  ${/^Store v2: .*/m.exec(post.stdout)?.[0]}`)
  for (const { name, title, text } of Object.values(post.findings)) {
    console.log(
      styleText('red', `  ${name}: ${title}\n    ${text.replace(/(?<=\.) (?=[A-Z])|\n/g, '\n    ')}`),
    )
  }
  console.log(passed ? styleText('green', '  The job passes.') : styleText('red', '  The job fails.'))
  if (passed !== shouldPass) process.exitCode = 1
  await cleanUp()
}

await show(
  '1. Unmanaged: Codex exits 0 and its hidden agent dies',
  { memories: 'v2', consolidation: 'unmanaged' },
  false,
)
await show('2. Skipped: nothing to consolidate, so the agent never starts', { memories: 'v2' }, true)
await show(
  '3. Kept alive: the session is held until the agent ends',
  { memories: 'v2', consolidation: 'keep-alive' },
  true,
)
