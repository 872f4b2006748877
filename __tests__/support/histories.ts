// Random histories of a team's memory, and what each run must and must not be told. A `World` plays them: the model
// in the tests, and dist/ in the soak.
import * as fc from 'fast-check'
import { NOTES } from './files.ts'

export type Texts = Record<string, string>

/** Ways in which a step empties the store, run from within it. */
export const WIPES = [
  'rm -rf ./*',
  'rm -rf "$PWD"',
  'rm -rf extensions',
  'find . -type f -delete',
  "find . -name '*.md' -delete",
  "find . -name '*.md' -exec truncate -s 0 {} +",
  'mkdir .old && mv ./* .old',
] as const

/** What a careless hidden agent does: the share of the facts that it keeps, and what it does to the notes. */
export interface Sloppiness {
  keeps: 'all' | 'some' | 'none'
  harms: 'nothing' | 'deletes' | 'edits'
  fails: boolean
}

/** Edits of the summary that break the frame around the appended notes, and mean no change to any fact. */
export const SUMMARY_EDITS = [
  'sed -i /job/d memory_summary.md',
  'sed -i.bak /codex-memory-guard/d memory_summary.md',
  "sed -i 's/notes/things/g' memory_summary.md",
  `cp memory_summary.md ${NOTES}/summary-copy.md`,
] as const
export type Script = (typeof WIPES | typeof SUMMARY_EDITS)[number]

export interface Run {
  /** All that a session of this run is given. */
  prompt: string
  /** The text of all that it restored from the cache and its own folder. A private folder has the word PRIVATE. */
  carried: string
  /** The notes in its store, by file name. */
  notes: () => Texts
  /** A step writes a note or, with no text, deletes it. */
  change: (name: string, text?: string) => void
  /** A step runs one of `WIPES` or `SUMMARY_EDITS` in the store. */
  shell: (script: Script) => Promise<void>
  consolidate: (sloppiness: Sloppiness) => Promise<void>
  /** Returns the folder as the export step leaves it. */
  export: () => Promise<Texts>
  save: () => Promise<void>
}

export type World = (folder: Texts) => Promise<Run>

const sloppiness = fc.record({
  keeps: fc.constantFrom('all', 'some', 'none'),
  harms: fc.constantFrom('nothing', 'deletes', 'edits'),
  fails: fc.constantFrom(false, false, true),
})
const kinds = [
  ...[
    'begin',
    'begin',
    'begin',
    'write',
    'write',
    'write',
    'write',
    'delete',
    'edit',
    'consolidate',
    'consolidate',
  ],
  ...['export', 'export', 'export', 'save', 'save', 'save', 'merge', 'merge', 'close', 'revert'],
  ...['wipe', 'mangle the summary', 'mangle the summary'],
  ...['veto', 'correct', 'rename', 'reformat', 'delete in git', 'add to the summary'],
] as const
export const aHistory = (length: number) =>
  fc.array(fc.record({ kind: fc.constantFrom(...kinds), pick: fc.nat(999), sloppiness }), {
    minLength: length,
    maxLength: length,
  })
export type History = ReturnType<typeof aHistory> extends fc.Arbitrary<infer Events> ? Events : never

interface PullRequest {
  base: Texts
  head: Texts
}

export const factsAmong = (text: string): string[] => [...new Set(text.match(/FACT-\d+\b/g))]
const noteNames = (folder: Texts) =>
  Object.keys(folder).filter((name) => name.startsWith(NOTES) && !name.includes('hand-written'))
const factsInNotes = (folder: Texts) =>
  factsAmong(
    noteNames(folder)
      .map((name) => folder[name])
      .join(' '),
  )

/** A three-way merge, file by file. Undefined on a conflict. */
function mergeInto(main: Texts, base: Texts, head: Texts): Texts | undefined {
  const next = { ...main }
  for (const name of Object.keys({ ...base, ...head }).filter((name) => base[name] !== head[name])) {
    if (main[name] !== base[name] && main[name] !== head[name]) return undefined
    if (head[name] === undefined) delete next[name]
    else next[name] = head[name]
  }
  return next
}

/** Plays a history, and returns what went wrong in it. The rules are those of docs/keep-notes.md, and know nothing of the code. */
export async function play(history: History, world: World): Promise<{ faults: string[]; runs: number }> {
  let main: Texts = {}
  let facts = 0
  let runs = 0
  const newFact = () => `FACT-${++facts}`
  const faults: string[] = []
  const open: {
    run: Run
    checkout: Texts
    written: string[]
    deleted: string[]
    seen: string[]
    known: Set<string>
    exported?: boolean
    /** A step has changed the store since the job began. */
    touched?: boolean
    wiped?: boolean
  }[] = []
  const proposed: PullRequest[] = []
  const merged: PullRequest[] = []
  const saved = new Set<string>()
  const deleted = new Set<string>()
  const handedOver = new Set<string>()
  const inDoubt = new Set<string>()
  const handWritten = new Set<string>()
  /** The facts that each receipt's export offered to git. */
  const offers = new Map<string, string[]>()
  const reviewed = () => [
    ...Object.keys(main).flatMap((name) => offers.get(name) ?? []),
    ...factsInNotes(main),
  ]

  const begin = async () => {
    const run = await world(main)
    const given = factsAmong(run.prompt)
    const inGit = factsInNotes(main)
    const decided = reviewed()
    for (const fact of Array.from({ length: facts }, (_, index) => `FACT-${index + 1}`)) {
      const isGone = deleted.has(fact) || decided.includes(fact) || handedOver.has(fact) || !saved.has(fact)
      const isDue =
        inGit.includes(fact) || handWritten.has(fact) || (!isGone && (inDoubt.has(fact) ? undefined : true))
      if (isDue !== undefined && isDue !== given.includes(fact))
        faults.push(`run ${runs + 1} ${isDue ? 'lacks' : 'has'} ${fact}`)
    }
    if (run.carried.includes('PRIVATE'))
      faults.push(`run ${runs + 1} has text from a private folder in its memory`)
    runs++
    open.push({ run, checkout: main, written: [], deleted: [], seen: decided, known: new Set(saved) })
  }

  for (const { kind, pick, sloppiness } of history) {
    const any = <T>(items: readonly T[]): T | undefined => items[pick % items.length]
    const job = any(open)
    const request = any(proposed)
    const note = request && any(noteNames(request.head).filter((name) => !(name in request.base)))
    if (kind === 'begin') {
      if (open.length < 3) await begin()
    } else if (job && kind === 'write') {
      // Few names, so that overlapping runs and git collide.
      const name = `2027-01-0${1 + (pick % 5)}-note.md`
      if (name in job.run.notes() || `${NOTES}/${name}` in job.checkout) continue
      job.written.push(newFact())
      job.touched = true
      job.run.change(name, job.written.at(-1))
    } else if (job && !job.wiped && (kind === 'delete' || kind === 'edit')) {
      job.touched = true
      const [name, text = ''] =
        any(Object.entries(job.run.notes()).filter(([name]) => !/hand-written|summary-copy/.test(name))) ?? []
      if (!name) continue
      const [fact = ''] = factsAmong(text)
      const isInGit = factsInNotes(job.checkout).includes(fact) || `${NOTES}/${name}` in job.checkout
      const correction = kind === 'edit' ? newFact() : undefined
      job.run.change(name, correction)
      if (!factsInNotes(job.checkout).includes(fact)) job.deleted.push(fact)
      if (correction && !isInGit) job.written.push(correction)
    } else if (job && !job.touched && !job.wiped && kind === 'wipe') {
      // Whether a change before a wipe counts depends on which step saw it, so no history has one.
      job.wiped = true
      await job.run.shell(any(WIPES) ?? WIPES[0])
    } else if (job && !job.wiped && kind === 'mangle the summary') {
      await job.run.shell(any(SUMMARY_EDITS) ?? SUMMARY_EDITS[0])
    } else if (job && kind === 'consolidate') {
      await job.run.consolidate(sloppiness)
    } else if (job && kind === 'export' && !job.exported) {
      job.exported = true
      const head = await job.run.export()
      const offered = factsInNotes(head).filter((fact) => !factsInNotes(job.checkout).includes(fact))
      for (const name of Object.keys(head))
        if (name.includes('receipts/') && !(name in job.checkout)) offers.set(name, offered)
      proposed.push({ base: job.checkout, head })
      if (JSON.stringify(await job.run.export()) !== JSON.stringify(head))
        faults.push('a second export changed the folder')
    } else if (job && kind === 'save') {
      await job.run.save()
      open.splice(open.indexOf(job), 1)
      for (const fact of job.written) saved.add(fact)
      for (const fact of job.deleted) deleted.add(fact)
      // A note that was saved only after this run began may or may not have met this run's checkout.
      for (const fact of job.seen) (job.known.has(fact) ? handedOver : inDoubt).add(fact)
    } else if (request && (kind === 'merge' || kind === 'close')) {
      proposed.splice(proposed.indexOf(request), 1)
      const next = kind === 'merge' && mergeInto(main, request.base, request.head)
      if (next) merged.push({ base: main, head: (main = next) })
    } else if (kind === 'revert') {
      const undone = any(merged)
      const next = undone && mergeInto(main, undone.head, undone.base)
      if (!next) continue
      main = next
      merged.splice(merged.indexOf(undone), 1)
    } else if (note && ['veto', 'correct', 'rename', 'reformat'].includes(kind)) {
      const { [note]: text, ...rest } = request.head
      const edits: Record<string, Texts> = {
        rename: { [`${NOTES}/renamed-${pick}-${facts}.md`]: `${text}` },
        reformat: { [note]: `${text}\r\n` },
      }
      request.head = { ...rest, ...(kind === 'correct' ? { [note]: newFact() } : edits[kind]) }
    } else if (kind === 'delete in git') {
      main = Object.fromEntries(Object.entries(main).filter(([name]) => name !== any(noteNames(main))))
    } else if (kind === 'add to the summary') {
      const fact = newFact()
      handWritten.add(fact)
      main = { ...main, 'memory_summary.md': `${main['memory_summary.md'] ?? 'v1\n'}People say ${fact}\n` }
    }
  }
  await begin()
  return { faults, runs }
}
