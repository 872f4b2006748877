import { finding, type Finding } from '../guard/findings.ts'
import { quote } from '../platform/text.ts'
import type { Hit, Scanned } from '../secrets/scan.lazy.ts'

export function withheldFinding({ file, inName, kind }: Hit<Scanned>): Finding {
  return finding(
    'secret-in-memory',
    `The memory holds a credential in ${inName ? 'the name of a file' : quote(file.name)} (${kind}). That file is withheld, and the others are not.`,
    "Rotate the credential and keep it out of the agent's reach. If it came from `memories-from`, remove it there.",
  )
}
