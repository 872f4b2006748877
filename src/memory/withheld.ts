// Takes the files that hold a credential out of a memory, and says so.
import { finding, type Finding } from '../guard/findings.ts'
import { quote } from '../platform/text.ts'
import type { Hit, Scanned } from '../secrets/scan.lazy.ts'
import type { MemoryInputs } from './memory-inputs.ts'
import { filter } from './model/file-map.ts'
import type { Memory } from './model/memory.ts'
import { idOf, isHandWrittenSummary, type FolderNote, type Id, type Note } from './model/notes.ts'
import { filesOfSummary, type Contents } from './model/summary.ts'

export interface Withheld {
  id: Id
  finding: Finding
  isHandWrittenSummary?: boolean
}

export type Scan = <T extends Note>(files: T[]) => Promise<Map<T, Hit<T>>>

interface Screening {
  scan: Scan
  /** False for a note that is known to be clean. */
  isSuspect?: (note: Note, id: Id) => boolean
  /** True in the main step, when no session can have been given the file yet. */
  isBeforePrompt?: boolean
  /** Where the notes and the seed of the memory came from. */
  places: { own: Place; seed: Place }
}

type Place = 'cache' | 'home' | { folder: string; isPrivate?: boolean }

/**
 * Where the parts of a restored memory came from. A run that names no folder has the notes of the folder from the
 * cache.
 */
export function placesFor({ memoriesFrom }: MemoryInputs): Screening['places'] {
  const folder = memoriesFrom.at(-1)
  return { own: 'cache', seed: folder ? { folder } : 'cache' }
}

/**
 * The memory without the files that hold a credential. Such a note does not count as deleted: no deletion is recorded,
 * and no export removes its file.
 */
export async function withoutSecrets(
  memory: Memory,
  { scan, isSuspect = () => true, isBeforePrompt = false, places }: Screening,
): Promise<{ memory: Memory; withheld: Withheld[] }> {
  const withheld: Withheld[] = []
  const screened = async <T extends Contents>(contents: T, place: Place): Promise<T> => {
    const summaryFiles = filesOfSummary(contents.summary)
    const suspects = [...filter(contents.notes, isSuspect).values(), ...summaryFiles]
    const hits = await scan(suspects)
    if (hits.size === 0) return contents
    for (const hit of hits.values())
      withheld.push({
        id: idOf(hit.file),
        finding: storedSecretFinding(hit, place, isBeforePrompt),
        isHandWrittenSummary: isHandWrittenSummary(hit.file) && !summaryFiles.includes(hit.file),
      })
    return {
      ...contents,
      notes: filter(contents.notes, (note) => !hits.has(note)),
      summary: summaryFiles.some((file) => hits.has(file)) ? undefined : contents.summary,
    }
  }
  const seed = await screened(memory.seed, places.seed)
  return { memory: { ...(await screened(memory, places.own)), seed }, withheld }
}

/** Leaves the files that hold a credential out of the notes that the main step reads for the prompt only. */
export async function folderNotesWithoutSecrets(
  notes: FolderNote[],
  scan: Scan,
): Promise<{ notes: FolderNote[]; withheld: Withheld[] }> {
  const hits = await scan(notes)
  return {
    notes: notes.filter((note) => !hits.has(note)),
    withheld: [...hits].map(([note, hit]) => ({
      id: idOf(note),
      finding: storedSecretFinding(hit, note, true),
    })),
  }
}

/** The finding for a credential in a file that the job, or its hidden agent, has written. */
export function withheldFinding(hit: Hit<Scanned>): Finding {
  return finding(
    'secret-in-memory/written-by-job',
    `This job wrote a credential into ${describeHit(hit)}. That file is withheld from the cache, from exports and from reports.`,
    'Rotate the credential, and keep it out of the prompt and the environment of the step that runs Codex.',
  )
}

function storedSecretFinding(hit: Hit<Scanned>, place: Place, isBeforePrompt: boolean): Finding {
  const consequence = isBeforePrompt
    ? 'That file is withheld from the prompt, the cache, exports and reports.'
    : 'That file is withheld from the cache, exports and reports, but Codex may have read it.'
  if (place === 'cache')
    return finding(
      'secret-in-memory/in-cache',
      `An earlier run cached a credential in ${describeHit(hit)}. ${consequence} Entries that were saved before still hold it.`,
      'Rotate the credential. The next run that saves leaves the file out, and the finding then ends. After that run, delete the older entries with `gh cache delete`.',
    )
  if (place === 'home')
    return finding(
      'secret-in-memory/in-home',
      `The store that the job found in its home holds a credential in ${describeHit(hit)}. ${consequence}`,
      'Rotate the credential, and remove it from that file.',
    )
  // The name of a file in an earlier folder may be more private than this log.
  const file = place.isPrivate ? `one of its notes (${hit.kind})` : describeHit(hit)
  return finding(
    'secret-in-memory/in-folder',
    `The folder ${quote(place.folder)} of "memories-from" holds a credential in ${file}. ${consequence} It is still in the folder.`,
    'Rotate the credential, and remove it from that folder.',
  )
}

function describeHit({ file, inName, kind }: Hit<Scanned>): string {
  return `${inName ? 'the name of a file' : quote(file.name)} (${kind})`
}
