import { read, write } from '../../__tests__/support/files.ts'
import type { Job } from '../../__tests__/support/job.ts'

/** Makes the job's next Node process write down its peak resident memory as it exits. The result reads it, in MiB. */
export function recordPeak(job: Job): () => number {
  write(job.root, {
    'peak.cjs': `const fs = require('fs')
      process.on('exit', () => fs.writeFileSync(__dirname + '/status', fs.readFileSync('/proc/self/status')))`,
  })
  job.env.NODE_OPTIONS = `--require ${job.root}/peak.cjs`
  return () => {
    delete job.env.NODE_OPTIONS
    return Number(/VmHWM:\s*(\d+)/.exec(read(job.root, 'status'))?.[1]) / 1024
  }
}
