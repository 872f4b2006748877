// What the action adds to a job that gives it no inputs.
import fs from 'node:fs'
import path from 'node:path'
import { cleanUp } from '../../__tests__/support/cleanup.ts'
import { write } from '../../__tests__/support/files.ts'
import { repositoryArchive } from '../build/archive.ts'
import { printTable } from '../table.ts'
import { officialJob } from './official-node.ts'
import { againstGoal, BARE_NODE, ROUNDS, Samples, USER_FILES } from './samples.ts'

/** 30% under what actions/checkout takes to be unpacked and to start twice. */
const GOAL = 4.6
const HOMES = { hosted: 'github-hosted', shared: 'self-hosted' }
const PARTS = ['unpacking', 'main', 'post']

async function round(samples: Samples, environment: string, archive: Buffer): Promise<void> {
  const job = await officialJob({ env: { RUNNER_ENVIRONMENT: environment } })
  write(job.userHome, USER_FILES)
  write(job.root, { 'action.tar.gz': archive })
  const staging = path.join(job.root, 'staging')
  fs.mkdirSync(staging)
  job.action = path.join(staging, 'action')

  await samples.time(BARE_NODE, job.run([job.node, '-e', '0']))
  // The runner's own command.
  const unpacking = await samples.time('unpacking', job.run(['tar', '-xzf', '../action.tar.gz'], {}, staging))
  const main = await samples.time('main', job.guard())
  await samples.time('codex exec', job.exec())
  const post = await samples.time('post', main.post())
  await samples.time(BARE_NODE, job.run([job.node, '-e', '0']))
  samples.add('together', unpacking.ms + main.ms + post.ms)
  await cleanUp()
}

export async function measureDefaultJob(): Promise<void> {
  const archive = repositoryArchive()
  const homes = Object.entries(HOMES).map(([name, environment]) => ({
    name,
    environment,
    samples: new Samples(),
  }))
  for (let index = 0; index < ROUNDS; index++) {
    for (const { samples, environment } of homes) await round(samples, environment, archive)
  }

  const times = [...PARTS, 'together', BARE_NODE]
  const rows = homes.map(({ name, samples }) => {
    const ratio = samples.median('together') / samples.median(BARE_NODE)
    const medians = times.map((part) => samples.median(part).toFixed(1))
    return [name, ...medians, ratio.toFixed(2), againstGoal(ratio <= GOAL, `${GOAL}`)]
  })
  console.log(`The archive has ${(archive.length / 1e6).toFixed(2)} MB. Times are in ms.\n`)
  printTable(['home', ...times, `times ${BARE_NODE}`, 'goal'], rows)
}
