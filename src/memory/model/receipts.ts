// Each export adds one receipt to the folder. It says which notes the export offered, and which run wrote each.
// A file for each note would take a full memory past the 20,000 files that release 1.2.0 reads.
import { sha256 } from '../../platform/hashes.ts'
import { parseJsonObject } from '../../platform/json.ts'
import { filter, jsonFile, type Files } from './file-map.ts'
import { RECORDS } from './layout.ts'
import { isNoteName, runUrlOf, wordingHashOf, type Id, type Note, type Notes, type Origin } from './notes.ts'

/** Who wrote a note. The name and the wording find the note again after an edit or a rename has changed its id. */
interface Authorship {
  name: string
  wording: string
  /** The page of the run, for readers who search the folder. */
  url: string | undefined
  origin: Origin
}

interface Receipts {
  /** The notes that exports wrote, each with the number of times that it had left the cache by then. */
  offered: Map<Id, number>
  written: Map<Id, Authorship>
}

const RECEIPTS = `${RECORDS}/receipts/`
const ISO_TIME = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/
const NAMESAKE_SUFFIXES = /(-[\da-f]{8})+(?=(\.md)?$)/

/**
 * The receipt for one export. It is named after its content, so that no two exports conflict or rewrite the same file.
 */
export function receiptFor(offered: Map<Id, number>, notes: Notes): Files {
  const written = [...notes].flatMap(([id, note]): [Id, Authorship][] => {
    const { name, origin } = note
    if (!origin || !isNoteName(name)) return []
    return [[id, { name, wording: wordingHashOf(note), url: runUrlOf(origin), origin }]]
  })
  if (offered.size + written.length === 0) return new Map()
  const byKey = ([a]: [Id, unknown], [b]: [Id, unknown]): number => (a < b ? -1 : 1)
  const content = jsonFile({
    offered: Object.fromEntries([...offered].sort(byKey)),
    written: written.length > 0 ? Object.fromEntries(written.sort(byKey)) : undefined,
  })
  return new Map([[`${RECEIPTS}${sha256(content).slice(0, 16)}.json`, content]])
}

export function readReceipts(files: Files): Receipts {
  const receipts: Receipts = { offered: new Map(), written: new Map() }
  for (const [name, content] of filter(
    files,
    (_, name) => name.startsWith(RECEIPTS) && name.endsWith('.json'),
  )) {
    const { offered, written } = parseJsonObject(String(content)) ?? {}
    const authorships = Object.entries(written ?? {}) as [Id, Authorship][]
    if (!offered || !authorships.every(([, authorship]) => isSound(authorship)))
      throw new Error(`${name} is damaged. Restore it from git, or delete it.`)
    for (const [id, times] of Object.entries(offered))
      receipts.offered.set(id, Math.max(Number(times) || 0, receipts.offered.get(id) ?? 0))
    for (const [id, authorship] of authorships)
      if (authorship.origin.at > (receipts.written.get(id)?.origin.at ?? ''))
        receipts.written.set(id, authorship)
  }
  return receipts
}

function isSound(authorship: Partial<Authorship> | null): boolean {
  const { name, origin } = authorship ?? {}
  return typeof name === 'string' && !!origin && isSoundOrigin(origin) && ISO_TIME.test(origin.at)
}

export function isSoundOrigin({ repository, workflow, runId, at }: Origin): boolean {
  return [repository, workflow, runId, at].every((value) => typeof value === 'string')
}

/** Gives each note the origin that a receipt has for it, even if the note has since been edited or renamed. */
export function withOrigins(notes: Notes, { written }: Receipts): Notes {
  const unclaimed = [...filter(written, (_, id) => !notes.has(id)).values()].sort((a, b) =>
    a.origin.at < b.origin.at ? -1 : 1,
  )
  const plainName = (name: string): string => name.replace(NAMESAKE_SUFFIXES, '')
  const byName = new Map(unclaimed.map((authorship) => [plainName(authorship.name), authorship]))
  const byWording = new Map(unclaimed.map((authorship) => [authorship.wording, authorship]))
  const formerOf = (note: Note): Authorship | undefined =>
    unclaimed.length > 0 && isNoteName(note.name)
      ? (byWording.get(wordingHashOf(note)) ?? byName.get(plainName(note.name)))
      : undefined
  return new Map(
    [...notes].map(([id, note]) => {
      const origin = (written.get(id) ?? formerOf(note))?.origin
      return [id, origin ? { ...note, origin } : note]
    }),
  )
}
