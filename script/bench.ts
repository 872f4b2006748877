// Linux x64 only. Exits 1 if a goal is missed.
import os from 'node:os'
import { measureDefaultJob } from './bench/default-job.ts'
import { measureFortnight } from './bench/fortnight.ts'
import { installOfficialNode, NODE_VERSION } from './bench/official-node.ts'
import { measureOverhead } from './bench/overhead.ts'
import { measureScale } from './bench/scale.ts'
import { measureTracing } from './bench/tracing.ts'
import { goOffline } from './offline.ts'
import { readArguments } from './usage.ts'

const PARTS = {
  'default-job': measureDefaultJob,
  overhead: measureOverhead,
  scale: measureScale,
  fortnight: measureFortnight,
  tracing: measureTracing,
}
const names = Object.keys(PARTS).join('|')
const { words } = readArguments(`npm run bench [-- ${names}...]`, { rest: new RegExp(`^(${names})$`) })

installOfficialNode()
goOffline()
console.log(`Official Node ${NODE_VERSION}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}\n`)
for (const [name, measure] of Object.entries(PARTS)) {
  if (words.length === 0 || words.includes(name)) await measure()
}
