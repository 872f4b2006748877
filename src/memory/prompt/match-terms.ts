export interface Matches {
  /** The score of each note, by its position in the plan. */
  scores: Float64Array
  /** The score of a note that holds every term. */
  full: number
}

/** Scores notes by the terms of a query that they hold, rare ones most. */
export function matchTerms(holdersByTerm: number[][], noteCount: number): Matches {
  const terms = holdersByTerm
    .filter((holders) => holders.length > 0)
    .map((holders) => ({ holders, weight: Math.log((noteCount + 1) / (holders.length + 0.5)) ** 2 }))
  const full = Math.sqrt(terms.reduce((total, { weight }) => total + weight, 0))
  const scores = new Float64Array(noteCount)
  for (const { holders, weight } of terms) {
    for (let next = 0; next < holders.length; next++) {
      const at = holders[next] as number
      scores[at] = (scores[at] as number) + weight / full
    }
  }
  return { scores, full }
}
