import { cleanUp } from '../__tests__/support/cleanup.ts'

/** Jobs spend most of their time waiting for Codex. */
const AT_ONCE = 3
/** Clean-up ends every job's servers and processes, so it waits until a batch is over. */
const BATCH = 30

/** Runs a few jobs at a time, and returns their results in order. */
export async function inPool<Item, Result>(
  items: Item[],
  run: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  for (let first = 0; first < items.length; first += BATCH) {
    const waiting = items.slice(first, first + BATCH).entries()
    const work = async (): Promise<void> => {
      for (const [index, item] of waiting) results[first + index] = await run(item)
    }
    await Promise.all(Array.from({ length: AT_ONCE }, work))
    await cleanUp()
  }
  return results
}
