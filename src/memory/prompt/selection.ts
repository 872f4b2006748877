import { bytesOf, type PlannedNote } from './plan.ts'

/** The notes that one context has or is to get, and what they cost. */
export class Selection {
  readonly whole = new Set<PlannedNote>()
  readonly listed = new Set<PlannedNote>()
  /** The bytes of the selected notes that count against the budget. */
  bytes = 0
  undatedBytes = 0
  /** What it would cost to list every note that is not selected. */
  bytesToListRest: number
  readonly isGone: (note: PlannedNote) => boolean
  private readonly maxWholeBytes: number

  constructor(notes: PlannedNote[], budget: number, isGone: Selection['isGone'] = () => false) {
    this.isGone = isGone
    this.bytesToListRest = notes.reduce((total, note) => total + note.listedBytes, 0)
    // A note may take more than half of the budget only if all smaller notes still fit.
    const small = notes.filter((note) => !note.always && note.bytes <= budget / 2)
    this.maxWholeBytes = Math.max(budget / 2, budget - bytesOf(small))
  }

  has(note: PlannedNote): boolean {
    return this.whole.has(note) || this.listed.has(note)
  }

  canBeWhole(note: PlannedNote): boolean {
    return !!note.always || note.bytes <= this.maxWholeBytes
  }

  /** The bytes that a note takes when it is shown: its text, or its line if it is too large to be whole. */
  sizeOf(note: PlannedNote): number {
    return this.canBeWhole(note) ? note.bytes : note.listedBytes
  }

  /** What `show` would add to `bytes`. */
  costOf(notes: PlannedNote[]): number {
    return notes.reduce((total, note) => total + (note.always || this.has(note) ? 0 : this.sizeOf(note)), 0)
  }

  /** Adds all of these notes or none. One that is too large to be whole is listed. */
  show(notes: PlannedNote[], limit: number): boolean {
    const present = notes.filter((note) => !this.has(note) && !this.isGone(note))
    const cost = this.costOf(present)
    if (cost > 0 && this.bytes + cost > limit) return false
    for (const note of present) this.add(note, this.canBeWhole(note) ? 'whole' : 'listed')
    return true
  }

  list(note: PlannedNote, limit: number): boolean {
    if (!this.has(note) && this.bytes + note.listedBytes > limit) return false
    if (!this.isGone(note)) this.add(note, 'listed')
    return true
  }

  add(note: PlannedNote, form: 'whole' | 'listed'): void {
    if (this.has(note)) return
    this[form].add(note)
    this.bytesToListRest -= note.listedBytes
    if (note.always) return
    this.bytes += form === 'whole' ? note.bytes : note.listedBytes
    if (form === 'whole' && note.time === undefined) this.undatedBytes += note.bytes
  }
}
