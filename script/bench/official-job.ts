import { Job, type JobOptions } from '../../__tests__/support/job.ts'
import { OFFICIAL_NODE } from '../install-node.js'

export async function officialJob(options?: JobOptions): Promise<Job> {
  return Object.assign(await Job.create({ launcher: true, ...options }), { node: OFFICIAL_NODE })
}
