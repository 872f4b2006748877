import { finding, type Finding } from '../findings.ts'
import { sha256 } from '../platform/digest.ts'
import { quote } from '../platform/text.ts'
import { changedNames, sameContent, type Files } from '../memory/files.ts'
import { readGitBlobs } from './git-blobs.ts'
import type { Memory } from '../memory/memory.ts'
import type { Hit } from '../secrets/scan.lazy.ts'
import { readStore } from './store.ts'
import { withhold } from '../memory/withhold.ts'

export interface Screened {
  /** Safe to save or export. */
  memory: Memory
  findings: Finding[]
}

/** Scans what has changed since `start`, in `learned` and in the store's `folder`, and withholds what holds a secret. */
export async function screen(
  start: Memory,
  learned: Memory,
  folder: string,
  secrets: string[],
): Promise<Screened> {
  const scan = async (files: Files, names: Iterable<string>): Promise<Hit[]> => {
    const wanted = new Set(names)
    const chosen = new Map([...files].filter(([name]) => wanted.has(name)))
    return chosen.size > 0 ? (await import('../secrets/scan.lazy.ts')).scanFiles(chosen, secrets) : []
  }
  const namesOf = (hits: Hit[]): Set<string> => new Set(hits.map(({ name }) => name))

  const inSeed = await scan(learned.seed, learned.unscreened)
  // A seed's note may have moved beside a namesake, so its copies are told by their content.
  const copiesOfSeed = [...learned.files]
    .filter(([, content]) => inSeed.some(({ name }) => sameContent(content, learned.seed.get(name))))
    .map(([name]) => name)
  const inLearned = await scan(learned.files, [...changedNames(start.files, learned.files), ...copiesOfSeed])
  const inStart = await scan(start.files, namesOf(inLearned))
  const leftovers = await readLeftovers(folder, [start.files, learned.files])
  const inLeftovers = await scan(leftovers, leftovers.keys())

  const tainted = { learned: namesOf(inLearned), start: namesOf(inStart), seed: namesOf(inSeed) }
  const hits = new Map([...inLeftovers, ...inSeed, ...inLearned].map((hit) => [hit.name, hit]))
  return {
    memory: { ...withhold(start, learned, tainted), unscreened: new Set() },
    findings: [...hits.values()].map(secretInMemory),
  }
}

/** What a failed agent half wrote, and git's objects. They are never kept, but can show that a credential has leaked. */
async function readLeftovers(folder: string, known: Files[]): Promise<Files> {
  const digests = new Set(known.flatMap((files) => [...files.values()].map(sha256)))
  const all = [...readStore(folder), ...(await readGitBlobs(folder))]
  return new Map(all.filter(([, content]) => !digests.has(sha256(content))))
}

function secretInMemory({ name, inName, kind }: Hit): Finding {
  return finding(
    'secret-in-memory',
    `The memory store holds a credential in ${inName ? 'the name of a file' : quote(name)} (${kind}). That file is withheld, and the others are not.`,
    "Rotate the credential and keep it out of the agent's reach. If it came from `memories-from`, remove it there.",
  )
}
