// Files with one JSON object on each line, which several processes append to at once.
import fs from 'node:fs'

/**
 * Appends in one write, so that processes do not mix their lines. It starts a new line in case the last was cut short.
 */
export function appendJsonLine(file: string, entry: object): void {
  fs.appendFileSync(file, `\n${JSON.stringify(entry)}`)
}

/** A missing file has no entries. */
export function readJsonLines<Entry>(file: string): Entry[] {
  if (!fs.existsSync(file)) return []
  return fs
    .readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line) => {
      try {
        return [JSON.parse(line) as Entry]
      } catch {
        // The line is empty, or its writer was killed or found the disk full in the middle of it.
        return []
      }
    })
}
