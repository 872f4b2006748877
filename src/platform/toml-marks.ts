// Each line that the guard writes into a TOML file ends in a comment that says how to take it out again. So the file
// itself is the record, which outlasts a killed step, and whatever else is written to it in the meantime stays.

const MARKED = /^(\ufeff?)(.*?) # codex-memory-guard:([0-9a-f]{4})(?: was (".*"))?(\r?)$/s

/** `was` is the text whose place the line takes. */
export function mark(line: string, was?: string): string {
  return `${line} # codex-memory-guard:${checksum(line)}${was === undefined ? '' : ` was ${JSON.stringify(was)}`}`
}

/** A marked line that someone has edited is theirs, and loses only its comment. */
export function undoMarked(text: string): string {
  const bom = text.startsWith('\ufeff') ? '\ufeff' : ''
  const lines = text.split('\n').flatMap((whole, index) => {
    const [, , line, sum, was, cr] = MARKED.exec(whole) ?? []
    if (line === undefined) return index === 0 ? whole.slice(bom.length) : whole
    if (checksum(line) !== sum) return line + cr
    return was === undefined ? [] : (JSON.parse(was) as string)
  })
  return bom + lines.join('\n')
}

/** Keeps the marked lines for good. */
export function dropMarks(text: string): string {
  return text
    .split('\n')
    .map((line) => line.replace(MARKED, '$1$2$5'))
    .join('\n')
}

/** Blind to spacing, which Codex can change when it edits the file. */
function checksum(line: string): string {
  const sum = process.getBuiltinModule('node:zlib').crc32(line.replace(/\s/g, ''))
  return (sum & 0xffff).toString(16).padStart(4, '0')
}
