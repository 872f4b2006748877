// Linux x64 only. Exits 1 if a goal is missed.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { measureChoosing } from './bench/choosing.ts'
import { measureDefaultJob } from './bench/default-job.ts'
import { installOfficialNode, NODE_VERSION } from './install-node.js'
import { measureOverhead } from './bench/overhead.ts'
import { measureRecall } from './bench/recall.ts'
import { measureScale } from './bench/scale.ts'
import { measureTracing } from './bench/tracing.ts'
import { measureYear } from './bench/year.ts'
import { goOffline } from './offline.ts'
import { readArguments } from './usage.ts'

const PARTS = {
  'default-job': measureDefaultJob,
  overhead: measureOverhead,
  scale: measureScale,
  choosing: measureChoosing,
  year: measureYear,
  tracing: measureTracing,
}
const names = Object.keys(PARTS).join('|')
const { words } = readArguments(
  `npm run bench [-- ${names}...], or npm run bench -- recall GIT_REPOSITORY`,
  process.argv[2] === 'recall' ? { words: [/./, /./] } : { rest: new RegExp(`^(${names})$`) },
)
// npm runs a script in the package's folder, and a relative path is from where it was typed.
const repository = words[0] === 'recall' && path.resolve(process.env.INIT_CWD ?? '.', words[1] ?? '.')
if (repository && (!words[1] || !fs.existsSync(repository))) {
  console.error('Name a clone with its history, such as one of curl/curl: npm run bench -- recall ../curl')
  process.exit(2)
}

installOfficialNode()
goOffline()
console.log(`Official Node ${NODE_VERSION}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}\n`)
if (repository) await measureRecall(repository)
else
  for (const [name, measure] of Object.entries(PARTS)) {
    if (words.length === 0 || words.includes(name)) await measure()
  }
