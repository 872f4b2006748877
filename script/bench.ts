// Usage: npm run bench [-- overhead | scale]. Linux only. Exits 1 if a goal is missed.
import os from 'node:os'
import { measureOverhead } from './bench/overhead.ts'
import { measureScale } from './bench/scale.ts'
import { goOffline } from './offline.ts'

goOffline()
const only = process.argv[2]
console.log(`Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}\n`)
if (only !== 'scale') await measureOverhead()
if (only !== 'overhead') await measureScale()
