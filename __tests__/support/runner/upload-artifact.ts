import { tempFolder } from '../cleanup.ts'
import { exists, tree } from '../files.ts'
import type { Inputs, Job } from '../job.ts'
import type { Exit } from '../process.ts'
import { inputVariables, programPath } from './actions.ts'

/** actions/upload-artifact as a step of a Job. `files` is what a download of the artifact would hold. */
export async function uploadArtifact(
  job: Job,
  inputs: Inputs,
): Promise<Exit & { files: Record<string, string> }> {
  const artifacts = tempFolder()
  const variables = { ...inputVariables(inputs), STAND_IN_ARTIFACTS: artifacts }
  const exit = await job.run([job.node, programPath('upload-artifact')], variables)
  const artifact = `${artifacts}/${job.env.GITHUB_RUN_ID}/${inputs.name ?? 'artifact'}`
  return { ...exit, files: exists(artifact) ? tree(artifact) : {} }
}
