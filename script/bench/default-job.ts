// What the action adds to a job that gives it no inputs. To time actions/checkout beside it, set ACTIONS_CHECKOUT to
// the path of a clone.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { cleanUp } from '../../__tests__/support/cleanup.ts'
import { write } from '../../__tests__/support/files.ts'
import type { Job } from '../../__tests__/support/job.ts'
import type { Exit } from '../../__tests__/support/process.ts'
import { repositoryArchive } from '../build/archive.ts'
import { printTable } from '../table.ts'
import { officialJob } from './official-job.ts'
import { againstGoal, BARE_NODE, ROUNDS, Samples, USER_FILES } from './samples.ts'

interface Subject {
  name: string
  archive: Buffer
  environment: 'github-hosted' | 'self-hosted'
  /** Runs the main step and the post step. */
  steps: (job: Job, samples: Samples) => Promise<Exit[]>
  /** In times `node -e 0`. */
  goal?: number
}

async function guardSteps(job: Job, samples: Samples): Promise<Exit[]> {
  const main = await samples.time('main', job.guard())
  await samples.time('codex exec', job.exec())
  return [main, await samples.time('post', main.post())]
}

/** actions/checkout has one program for both steps. As a post step with nothing checked out, it only starts. */
async function idleCheckoutSteps(job: Job, samples: Samples): Promise<Exit[]> {
  const idle = (): Promise<Exit> => job.step('index', {}, { env: { STATE_isPost: 'true' } })
  return [await samples.time('main', idle()), await samples.time('post', idle())]
}

function checkoutAt(clone: string): Subject {
  const git = (...args: string[]): Buffer =>
    execFileSync('git', ['-C', clone, ...args], { maxBuffer: Infinity })
  return {
    name: `actions/checkout ${git('rev-parse', '--short', 'HEAD').toString().trim()}, doing nothing`,
    archive: git('archive', '--format=tar.gz', '--prefix=action/', 'HEAD'),
    environment: 'github-hosted',
    steps: idleCheckoutSteps,
  }
}

async function round({ archive, environment, steps }: Subject, samples: Samples): Promise<void> {
  const job = await officialJob({ env: { RUNNER_ENVIRONMENT: environment } })
  write(job.userHome, USER_FILES)
  write(job.root, { 'action.tar.gz': archive })
  const staging = path.join(job.root, 'staging')
  fs.mkdirSync(staging)
  job.action = path.join(staging, 'action')

  await samples.time(BARE_NODE, job.run([job.node, '-e', '0']))
  // The runner's own command.
  const unpacking = await samples.time('unpacking', job.run(['tar', '-xzf', '../action.tar.gz'], {}, staging))
  const together = (await steps(job, samples)).reduce((total, { ms }) => total + ms, unpacking.ms)
  await samples.time(BARE_NODE, job.run([job.node, '-e', '0']))
  samples.add('together', together)
  await cleanUp()
}

export async function measureDefaultJob(): Promise<void> {
  const guard = { archive: repositoryArchive(), steps: guardSteps }
  const subjects: Subject[] = [
    { ...guard, name: 'the guard, hosted home', environment: 'github-hosted', goal: 4.2 },
    { ...guard, name: 'the guard, shared home', environment: 'self-hosted', goal: 4.4 },
    ...(process.env.ACTIONS_CHECKOUT ? [checkoutAt(process.env.ACTIONS_CHECKOUT)] : []),
  ]
  const measured = subjects.map((subject) => ({ ...subject, samples: new Samples() }))
  for (let index = 0; index < ROUNDS; index++) {
    for (const subject of measured) await round(subject, subject.samples)
  }

  const times = ['unpacking', 'main', 'post', 'together', BARE_NODE]
  const rows = measured.map(({ name, archive, goal, samples }) => {
    const ratio = samples.median('together') / samples.median(BARE_NODE)
    const medians = times.map((part) => samples.median(part).toFixed(1))
    const verdict = goal ? againstGoal(ratio <= goal, `${goal}`) : ''
    return [name, (archive.length / 1e6).toFixed(2), ...medians, ratio.toFixed(2), verdict]
  })
  console.log('Times are in ms.\n')
  printTable(['action', 'archive, MB', ...times, `times ${BARE_NODE}`, 'goal'], rows)
}
