// A credential can be known to one step only, through its `env`. What that step withholds, the later steps withhold too.
import { findSecrets } from '../../secrets/find.ts'
import { idOf, type Id, type Note } from '../model/notes.ts'
import type { Scan } from '../withheld.ts'
import { record, recorded, type Credential } from './journal.ts'
import { credentialsSeenByHook } from './kept-notes.ts'

interface JobScanner {
  scan: Scan
  /** Whether a note that the main step passed has to be scanned again. */
  isSuspect: (note: Note, id: Id) => boolean
}

export function jobScanner(directory: string, secrets: string[]): JobScanner {
  const found = new Map<Id, Credential>([
    ...credentialsSeenByHook(directory),
    ...(recorded(directory, 'credentials') ?? []),
  ])
  const secretBytes = secrets.map((secret) => Buffer.from(secret))
  return {
    isSuspect: ({ name, content }, id) =>
      found.has(id) ||
      secrets.some((secret) => name.includes(secret)) ||
      secretBytes.some((bytes) => content.includes(bytes)),
    async scan(files) {
      const hits = await findSecrets(files, secrets)
      for (const file of found.size > 0 ? files : []) {
        const earlier = found.get(idOf(file))
        if (earlier) hits.set(file, { ...earlier, file })
      }
      if (hits.size === 0) return hits
      for (const { file, inName, kind } of hits.values()) found.set(idOf(file), { inName, kind })
      record(directory, 'credentials', found)
      return hits
    },
  }
}
