// Runs many random jobs and workflows. Linux only. Exits 1 on any fault.
import { goOfflineAsRunner } from './offline.ts'
import { soakHistories } from './soak/histories.ts'
import { soakHomes } from './soak/homes.ts'
import { soakJobs } from './soak/jobs.ts'
import { soakPrompts } from './soak/prompts.ts'
import { readArguments } from './usage.ts'

const PARTS = {
  jobs: { soak: soakJobs, count: 210 },
  homes: { soak: soakHomes, count: 160 },
  prompts: { soak: soakPrompts, count: 120 },
  histories: { soak: soakHistories, count: 5 },
}
const names = ['all', ...Object.keys(PARTS)].join('|')
const { words } = readArguments(`npm run soak [-- ${names} [COUNT [SEED]]], with a count from 1 to 99999`, {
  words: [new RegExp(`^(${names})$`), /^[1-9]\d{0,4}$/, /^\d{1,9}$/],
})
const [wanted = 'all', count, seed = '1'] = words
goOfflineAsRunner()

for (const [name, part] of Object.entries(PARTS)) {
  if (wanted !== 'all' && wanted !== name) continue
  const startedAt = Date.now()
  if ((await part.soak(Number(count ?? part.count), Number(seed))) > 0) process.exitCode = 1
  console.log(`Those ${name} had seed ${seed}, and took ${Math.round((Date.now() - startedAt) / 1000)} s.\n`)
}
