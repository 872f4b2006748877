// Where the steps and the hook keep what they tell each other about the memory.
import path from 'node:path'
import { sharedFolderIn } from '../guard/keep-alive/hook-files.ts'

export function storeCopiesIn(directory: string): string {
  return sharedFolderIn(directory, 'store-copies')
}

export function promptFolderIn(directory: string): string {
  return sharedFolderIn(directory, 'prompt')
}

/** The hook gives notes only while this file exists. A config from a cached home can name it in any job. */
export function givesNotesFileIn(directory: string): string {
  return path.join(promptFolderIn(directory), 'gives-notes')
}

/** After a tool call, the hook is started only while this file exists. */
export function compactionGateIn(directory: string): string {
  return path.join(promptFolderIn(directory), 'awaits-notes')
}
