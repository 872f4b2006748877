// The waiting notes reach the prompt as an addition to the summary, in a frame by which it is taken off again.

const MARK = '<!-- codex-memory-guard'
const START = `${MARK}: waiting notes. They are not part of the summary, and this block goes when the job ends -->`
const HEADING =
  '## Recent notes, oldest first. Where they disagree with each other or the summary, the later one is right'
const END = `${MARK}: end of waiting notes -->`
const FRAMED = new RegExp(`(?:\\r?\\n)?${START}[^]*?${END}(?:\\r?\\n)?`, 'g')

export function framed(text: string): string {
  // A note that quoted the frame would end it early.
  return `\n${START}\n${HEADING}\n\n${text.replaceAll(MARK, MARK.replace('--', '- -'))}${END}\n`
}

export function hasAddition(summary: string): boolean {
  return summary.search(FRAMED) >= 0
}

/** Under `unmanaged` the hidden agent may have rewritten the summary, and kept only part of the frame. */
export function withoutAddition(summary: Buffer): Buffer {
  if (!summary.includes(MARK) && !summary.includes(HEADING)) return summary
  // What a step appended after the frame stays on a line of its own.
  const gap = (frame: string, at: number, all: string): string =>
    at + frame.length < all.length && all[at - 1] !== '\n' ? '\n' : ''
  const lines = summary.toString().replace(FRAMED, gap).split('\n')
  return Buffer.from(lines.filter((line) => ![START, HEADING, END].includes(line.trim())).join('\n'))
}
