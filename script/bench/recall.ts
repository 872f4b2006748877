// How often the note that a change needs is in the prompt. It says nothing of what a model makes of the note.
import { execFileSync } from 'node:child_process'
import path from 'node:path'
import { cleanUp, tempFolder } from '../../__tests__/support/cleanup.ts'
import { BOILERPLATE } from '../../__tests__/support/notes.ts'
import { choose, firstWithin } from '../../src/memory/prompt/choose.ts'
import { indented, textsIn } from '../../src/memory/prompt/frame.ts'
import { planPrompt, type SizedNote } from '../../src/memory/prompt/plan.ts'
import { rank } from '../../src/memory/prompt/rank.ts'
import { withIndex, writeIndex, type Search } from '../../src/memory/prompt/search-index.ts'
import { printTable } from '../table.ts'
import { jobWithNotes } from './notes-job.ts'
import { questionsIn, readHistory, type Commit, type Question } from './recall-history.ts'
import { againstGoal } from './samples.ts'

const BUDGET = 20_000
/** A job for every question would take over half an hour, so `jobs` of them, evenly spread, go through dist/. */
const MEMORIES = [
  { size: 100, goal: 100, jobs: 100 },
  { size: 1000, goal: 90, jobs: 60 },
  { size: 9000, goal: 70, jobs: 20 },
]
/** The goals are set for curl/curl, which this file marks. */
const CURL = 'lib/curl_setup.h'

interface Answer {
  found: boolean
  foundAmongNewest: boolean
  /** For each later commit that cites a ranked note: whether it is shown too. */
  followUps: boolean[]
}

/** The product's own ranking and choice, over the part of one shared index that the question's memory is. */
function answer(
  history: Commit[],
  all: SizedNote[],
  searchAll: Search,
  size: number,
  question: Question,
): Answer {
  const { position, needed } = question
  const first = position - size
  const notes = all.slice(first, position)
  const inMemory = (holders: number[]): number[] =>
    holders.filter((at) => at >= first && at < position).map((at) => at - first)
  const search: Search = (text) => searchAll(text).map(inMemory)
  const { title, files } = history[position] as Commit
  const ranking = rank(notes, search, { title, description: '', files: files.slice(0, 100) }, BOILERPLATE)
  const { certain, groups } = choose({ notes, budget: BUDGET, room: 0, needsHook: true }, ranking)

  const positionsOf = (some: SizedNote[]): Set<number> => new Set(some.map(({ name }) => Number(name)))
  const [ranked, shown] = [positionsOf(groups.flat()), positionsOf([...certain, ...groups.flat()])]
  return {
    found: shown.has(needed),
    foundAmongNewest: positionsOf(firstWithin(notes.toReversed(), BUDGET)).has(needed),
    followUps: history
      .slice(first, position)
      .flatMap(({ cites }, at) => (cites.some((cited) => ranked.has(cited)) ? shown.has(first + at) : [])),
  }
}

/** The built main step on a pull request's event and the real repository, then the built hook. */
async function isFoundByJob(
  history: Commit[],
  gitDir: string,
  size: number,
  question: Question,
): Promise<boolean> {
  const { position, needed } = question
  const { title, hash } = history[position] as Commit
  const notes = history.slice(position - size, position).map(({ note }) => note)
  const { summary, hook } = await jobWithNotes(
    notes,
    { title, base: { sha: `${hash}^` }, head: { sha: hash } },
    gitDir,
  )
  const output = JSON.parse((await hook?.(BOILERPLATE))?.stdout || '{}') as {
    hookSpecificOutput?: { additionalContext: string }
  }
  await cleanUp()
  const prompt = summary + (output.hookSpecificOutput?.additionalContext ?? '')
  return textsIn(prompt).includes(indented((history[needed] as Commit).note))
}

const percentOf = (results: boolean[]): number => (100 * results.filter(Boolean).length) / results.length
const shown = (results: boolean[]): string => (results.length > 0 ? percentOf(results).toFixed(1) : '')

export async function measureRecall(repository: string): Promise<void> {
  const gitDir = execFileSync('git', ['-C', repository, 'rev-parse', '--absolute-git-dir'], {
    encoding: 'utf8',
  }).trim()
  const history = readHistory(repository)
  const isCurl = history.some(({ files }) => files.includes(CURL))
  const dated = history.map(({ note }, at) => ({
    name: `${at}`,
    text: note,
    date: '2027-01-02',
    always: false,
    isPrivate: false,
  }))
  const { notes } = planPrompt(dated, { budget: BUDGET, room: 0 })

  const index = path.join(tempFolder(), 'index.sqlite')
  writeIndex(
    index,
    notes.map(({ text }) => text),
  )
  const results = withIndex(index, (search) =>
    MEMORIES.map((memory) => {
      const questions = questionsIn(history, memory.size)
      return {
        ...memory,
        questions,
        answers: questions.map((each) => answer(history, notes, search, memory.size, each)),
      }
    }),
  )

  const rows: (string | number)[][] = []
  for (const { size, goal, jobs, questions, answers } of results) {
    const found = answers.map(({ found }) => found)
    const agrees: boolean[] = []
    for (const [at, question] of questions.entries()) {
      if (at % Math.ceil(questions.length / jobs) > 0) continue
      agrees.push((await isFoundByJob(history, gitDir, size, question)) === found[at])
    }
    rows.push([
      size,
      questions.length,
      shown(answers.map(({ foundAmongNewest }) => foundAmongNewest)),
      shown(found),
      isCurl ? againstGoal(percentOf(found) >= goal, `${goal}`) : '',
      shown(answers.flatMap(({ followUps }) => followUps)),
      `${agrees.filter(Boolean).length} of ${agrees.length}`,
    ])
  }
  await cleanUp()
  printTable(
    ['notes', 'questions', 'newest only, %', 'chosen, %', 'goal', 'follow-ups shown, %', 'dist/ agrees'],
    rows,
  )
}
