import type { Hit, Scanned } from './scan.lazy.ts'

/** The files that hold a credential, in their text or their name. */
export async function findSecrets<T extends Scanned>(files: T[], known: string[]): Promise<Map<T, Hit<T>>> {
  if (files.length === 0) return new Map()
  const { scanFiles } = await import('./scan.lazy.ts')
  return new Map((await scanFiles(files, known)).map((hit) => [hit.file, hit]))
}
