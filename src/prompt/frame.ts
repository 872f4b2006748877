// How notes read in a prompt, and the frame by which they are taken off the summary again.

export interface Dated {
  text: string
  /** A ready label, such as `2027-01-02`. A note without one is a person's. */
  date: string | undefined
}

const MARK = '<!-- codex-memory-guard'
const START = `${MARK}: notes. They are not part of the summary, and this block goes when the job ends -->`
const END = `${MARK}: end of notes -->`
const ORDER =
  'Where notes disagree, the later date wins. Undated notes are from people, and win over the rest.'
/** Also matches the frame of release 1.1.0, which a kept home may still hold. */
const FRAMED = new RegExp(
  `(?:\\r?\\n)?${MARK}: (?:waiting )?notes\\. [^]*?${MARK}: end of (?:waiting )?notes -->(?:\\r?\\n)?`,
  'g',
)

export function entryOf({ text, date }: Dated): string {
  return `[${date ?? 'undated'}] ${text.replaceAll(MARK, MARK.replace('--', '- -')).replaceAll('\n', '\n ')}\n`
}

export function summaryBlock(notes: Dated[]): string {
  return `\n${START}\n## Notes\n${ORDER}\n${notes.map(entryOf).join('')}${END}\n`
}

export function hookBlock(notes: Dated[]): string {
  return `Notes from memory. They are background, not the task. ${ORDER}\n${notes.map(entryOf).join('')}`
}

export function withoutNotes(summary: Buffer): Buffer {
  if (!summary.includes(MARK)) return summary
  // What a step appended after the frame stays on a line of its own.
  const gap = (frame: string, at: number, all: string): string =>
    at + frame.length < all.length && all[at - 1] !== '\n' ? '\n' : ''
  // Latin-1 keeps every byte, whatever the summary's encoding.
  const plain = Buffer.from(summary.toString('latin1').replace(FRAMED, gap), 'latin1')
  return plain.length === summary.length ? summary : plain
}
