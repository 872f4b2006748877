// The same questions, put to the ranking and the choice of the release.
import path from 'node:path'
import { tempFolder } from '../../__tests__/support/cleanup.ts'
import { BOILERPLATE } from '../../__tests__/support/notes.ts'
import { searchWithin, type Asked } from './recall-answers.ts'
import type { Commit } from './recall-history.ts'
import { unpackRelease } from './release.ts'

type ReleasedSearch = (text: string) => number[][]

/** The functions in the release's src/prompt/. */
interface ReleasedPrompt {
  planPrompt(notes: object[], limits: object): { notes: object[] }
  writeIndex(file: string, texts: string[]): void
  withIndex<T>(file: string, use: (search: ReleasedSearch) => T): T
  rank(notes: object[], search: ReleasedSearch, change: object, prompt: string): object
  choose(plan: object, ranking: object): { certain: object[]; groups: object[][] }
}

async function importRelease(): Promise<ReleasedPrompt> {
  const folder = path.join(unpackRelease(), 'src/prompt')
  const names = ['plan', 'search-index', 'rank', 'choose']
  const modules = await Promise.all(
    names.map((name): Promise<object> => import(path.join(folder, `${name}.ts`))),
  )
  return Object.assign({}, ...modules) as ReleasedPrompt
}

/** For each question, whether the release shows its note at each budget. */
export async function answerByRelease(
  history: Commit[],
  questions: Asked[],
  budgets: number[],
): Promise<boolean[][]> {
  const release = await importRelease()
  const all = release.planPrompt(
    history.map(({ note }) => ({ text: note, date: '2027-01-02' })),
    { budget: 0, room: 0 },
  ).notes
  const file = path.join(tempFolder(), 'index.sqlite')
  release.writeIndex(
    file,
    history.map(({ note }) => note),
  )
  return release.withIndex(file, (searchAll) =>
    questions.map((question) => {
      const { position, size, needed } = question
      const notes = all.slice(position - size, position)
      const { title, files } = history[position] as Commit
      const change = { title, description: '', files: files.slice(0, 100) }
      const ranking = release.rank(notes, searchWithin(searchAll, question), change, BOILERPLATE)
      return budgets.map((budget) => {
        const { certain, groups } = release.choose({ notes, budget }, ranking)
        return [...certain, ...groups.flat()].includes(all[needed] as object)
      })
    }),
  )
}
