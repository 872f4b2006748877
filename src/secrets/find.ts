import { finding, type Finding } from '../guard/findings.ts'
import { quote } from '../platform/text.ts'

export interface Scanned {
  name: string
  content: Buffer
}

/** The files that hold a credential, in their text or their name, with a finding for each. */
export async function findSecrets<T extends Scanned>(files: T[], known: string[]): Promise<Map<T, Finding>> {
  if (files.length === 0) return new Map()
  const { scanFiles } = await import('./scan.lazy.ts')
  return new Map(
    (await scanFiles(files, known)).map(({ file, inName, kind }) => [
      file,
      finding(
        'secret-in-memory',
        `The memory holds a credential in ${inName ? 'the name of a file' : quote(file.name)} (${kind}). That file is withheld, and the others are not.`,
        "Rotate the credential and keep it out of the agent's reach. If it came from `memories-from`, remove it there.",
      ),
    ]),
  )
}
