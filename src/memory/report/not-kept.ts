// A note that cannot be kept is never lost in silence.
import path from 'node:path'
import { CONFIG_FILE } from '../../codex/home-layout.ts'
import type { Snapshot } from '../../guard/audit/snapshot.ts'
import { finding, type Finding } from '../../guard/findings.ts'
import { statsOf } from '../../platform/files.ts'
import { count, quote } from '../../platform/text.ts'
import type { NotSaved } from '../cache/save-to-cache.ts'
import type { JobState } from '../job-state.ts'
import { canKeepNotes } from '../memory-inputs.ts'
import { filter } from '../model/file-map.ts'
import { isForPrompt, type Id } from '../model/notes.ts'
import { readHookRecords } from '../prompt/deliveries.ts'
import type { JobMemory } from '../store/job-memory.ts'
import { namesOf } from './note-list.ts'

const EXPORT = 'put an `export` step after the last step that writes notes, and commit its folder'

export const DELETE_NOTES =
  'Delete old notes from the cache with the `show-and-forget.yml` recipe, or with `rm` in `$CODEX_HOME/memories_v2/extensions/ad_hoc/notes` in a run that saves.'

/** The finding for the notes of this job that were neither saved nor exported. */
export function unsavedNotes(
  guard: JobState,
  { folders }: Snapshot,
  { start, outcome }: JobMemory,
  { cause, reason }: NotSaved,
  exported: Set<Id> | undefined,
): Finding[] {
  // A store that the workflow brought to its own home stays there, for the workflow to keep.
  const wasBrought = folders.some(({ store, origin }) => store === start.memory.store && origin !== 'codex')
  if (!guard.memory && guard.guarded.kind !== 'copy' && (wasBrought || guard.policy.codexHome)) return []
  const lost = filter(outcome.written, (note, id) => isForPrompt(note) && !exported?.has(id))
  if (lost.size === 0) return []
  const message = `${count(lost.size, 'note')} that this job wrote will be lost with it${guard.memory ? '' : ', unless the workflow keeps the home'}: ${namesOf(lost)}. No export step came after, and nothing was saved, because ${reason}.`
  switch (cause) {
    case 'cache-off':
      return [finding('note-not-kept/cache-off', message, `Set \`cache: true\`, or ${EXPORT}.`)]
    case 'event':
      return [
        finding(
          'note-not-kept/event',
          message,
          `Write notes in a \`push\`, \`schedule\` or \`workflow_dispatch\` run, or ${EXPORT}.`,
        ),
      ]
    case 'tag':
      return [finding('note-not-kept/tag', message, `Write notes in a run on a branch, or ${EXPORT}.`)]
    case 'memory-full':
      return [finding('note-not-kept/memory-full', message, DELETE_NOTES)]
    case 'cache-failed':
      return [
        finding(
          'note-not-kept/cache-failed',
          message,
          `Run the job again once the cache works, or ${EXPORT}.`,
        ),
      ]
  }
}

export function oversizeFiles({ tooLarge }: JobMemory): Finding[] {
  if (tooLarge.length === 0) return []
  return [
    finding(
      'note-not-kept/too-large',
      `${quote(tooLarge.join(', '))} would take the memory past its limit of 50 MiB, and is left out.`,
      'Keep large files out of the store.',
    ),
  ]
}

/** The hook copies each note as Codex writes it. Where it never ran, a wipe can have taken notes that nobody saw. */
export function notesLostInWipe(guard: JobState, { codexRan }: Snapshot, { wasWiped }: JobMemory): Finding[] {
  if (!wasWiped || !guard.memory || !canKeepNotes(guard.memoryInputs)) return []
  const mayHaveRunCodex = codexRan || !statsOf(path.join(guard.home, CONFIG_FILE))
  if (!mayHaveRunCodex || readHookRecords(guard.directory).length > 0) return []
  return [
    finding(
      'note-not-kept/store-emptied',
      'A step emptied the store or deleted the home, and the hook that copies new notes never ran. If this job wrote a note before that, the note is lost. The notes of earlier runs are unharmed.',
      'Remove that step. The guard takes the store and its own credentials out of the home when the job ends.',
    ),
  ]
}
