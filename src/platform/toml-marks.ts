// Each line that the guard writes into a TOML file ends in a comment that says how to take it out again. So the file
// itself is the record, which outlasts a killed step, and whatever else is written to it in the meantime stays.

const MARKED = /^(.*?) # codex-memory-guard:([0-9a-f]{4})(?: was (".*"))?(\r?)$/s

/** Adds the mark to a line. `was` is the text that the line replaces, which `undoMarked` puts back. */
export function mark(line: string, was?: string): string {
  return `${line} # codex-memory-guard:${lineChecksum(line)}${was === undefined ? '' : ` was ${JSON.stringify(was)}`}`
}

export function hasMarks(text: string): boolean {
  return text.includes(' # codex-memory-guard:')
}

/** Takes out the marked lines. One that a step has edited stays, and loses only its comment. Other lines keep their bytes. */
export function undoMarked(bytes: Buffer): Buffer {
  const [, bom = '', body = ''] = /^(\xef\xbb\xbf)?(.*)$/s.exec(bytes.toString('latin1')) ?? []
  const lines = body.split('\n').flatMap((whole) => {
    const [, line, sum, was, cr] = MARKED.exec(whole) ?? []
    if (line === undefined) return whole
    if (lineChecksum(Buffer.from(line, 'latin1').toString()) !== sum) return line + cr
    return was === undefined ? [] : (JSON.parse(was) as string)
  })
  return Buffer.from(bom + lines.join('\n'), 'latin1')
}

/** The sum ignores spacing, which Codex can change when it edits the file. */
function lineChecksum(line: string): string {
  const sum = process.getBuiltinModule('node:zlib').crc32(line.replace(/\s/g, ''))
  return (sum & 0xffff).toString(16).padStart(4, '0')
}
