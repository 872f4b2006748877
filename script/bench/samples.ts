import type { Exit } from '../../__tests__/support/process.ts'

export const ROUNDS = 31
export const BARE_NODE = 'node -e 0'
/** What a timed job has in ~/.codex, besides its config. */
export const USER_FILES = { 'auth.json': '{"OPENAI_API_KEY":"sk-0123456789"}', 'AGENTS.md': 'Be brief.' }

/** Measurements by name, in the order in which the names first came. */
export class Samples {
  private readonly values = new Map<string, number[]>()

  add(name: string, value: number): void {
    this.values.set(name, [...(this.values.get(name) ?? []), value])
  }

  /** Records a process's wall time. One that failed has not done the work that is being timed. */
  async time<T extends Exit>(name: string, running: Promise<T>): Promise<T> {
    const exit = await running
    if (exit.code !== 0) throw new Error(`${name} exited with ${exit.code}: ${exit.stdout}${exit.stderr}`)
    this.add(name, exit.ms)
    return exit
  }

  get names(): string[] {
    return [...this.values.keys()]
  }

  median(name: string): number {
    const sorted = (this.values.get(name) ?? []).toSorted((a, b) => a - b)
    return sorted[sorted.length >> 1] ?? NaN
  }
}

export function againstGoal(met: boolean, goal: string): string {
  if (!met) process.exitCode = 1
  return met ? goal : `${goal}: MISSED`
}
