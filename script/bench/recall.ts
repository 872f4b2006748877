// How often the note that a change needs is in the prompt. It says nothing of what a model makes of the note.
import { execFileSync } from 'node:child_process'
import { cleanUp } from '../../__tests__/support/cleanup.ts'
import { BOILERPLATE } from '../../__tests__/support/notes.ts'
import { indented } from '../../src/memory/prompt/frame.ts'
import { patchOf } from '../../src/platform/git.ts'
import { printTable } from '../table.ts'
import { jobWithNotes } from './notes-job.ts'
import { answerAll, type Answer, type Asked } from './recall-answers.ts'
import { questionsIn, readHistory, type Commit } from './recall-history.ts'
import { answerByRelease } from './recall-release.ts'
import { RELEASE } from './release.ts'
import { againstGoal } from './samples.ts'

const SIZES = [100, 1000, 9000]
const BUDGETS = [10_000, 20_000]
/** A job for every question would take over half an hour, so this many of each row, evenly spread, go through dist/. */
const JOBS = 8
const MAX_POINTS_BEHIND = 2
const LISTED_GOAL = { size: 9000, percent: 85 }
const PATCH_TIME_LIMIT_MS = 10_000

/** The built main step on a pull request's event and the real repository, then the built hook. */
async function isWholeInJob(
  history: Commit[],
  gitDir: string,
  question: Asked,
  budget: number,
): Promise<boolean> {
  const { position, needed, size } = question
  const { title, hash } = history[position] as Commit
  const notes = history.slice(position - size, position).map(({ note }) => note)
  const pullRequest = { title, base: { sha: `${hash}^` }, head: { sha: hash } }
  const { summary, hook } = await jobWithNotes(notes, pullRequest, { gitDir, budget })
  const output = JSON.parse((await hook?.(BOILERPLATE))?.stdout || '{}') as {
    hookSpecificOutput?: { additionalContext: string }
  }
  await cleanUp()
  const prompt = summary + (output.hookSpecificOutput?.additionalContext ?? '')
  return prompt.includes(`] ${indented((history[needed] as Commit).note)}\n`)
}

function percentOf(results: unknown[]): number {
  return (100 * results.filter(Boolean).length) / results.length
}

function askAll(history: Commit[], gitDir: string): Asked[] {
  const patchAt = (position: number): string => {
    const { hash } = history[position] as Commit
    const checkout = { gitDir, deadlineMs: performance.now() + PATCH_TIME_LIMIT_MS }
    return patchOf(checkout, { from: `${hash}^`, to: hash }) ?? ''
  }
  return SIZES.flatMap((size) =>
    questionsIn(history, size).map((question) => ({ ...question, size, patch: patchAt(question.position) })),
  )
}

/** At half of the budget, nearly what the release shows at all of it. At all of it, more, unless that is every note. */
function goalsOf(size: number, budget: number, answers: Answer[], released: number): string {
  const whole = percentOf(answers.map(({ isWhole }) => isWhole))
  if (budget < Math.max(...BUDGETS)) {
    const goal = released - MAX_POINTS_BEHIND
    return againstGoal(whole >= goal, goal.toFixed(1))
  }
  const above = againstGoal(
    whole > released || whole === 100,
    released === 100 ? '100' : `over ${released.toFixed(1)}`,
  )
  if (size !== LISTED_GOAL.size) return above
  const listed = percentOf(answers.map(({ isWholeOrListed }) => isWholeOrListed))
  return `${above}; ${againstGoal(listed >= LISTED_GOAL.percent, `${LISTED_GOAL.percent} with the list`)}`
}

export async function measureRecall(repository: string): Promise<void> {
  const gitDir = execFileSync('git', ['-C', repository, 'rev-parse', '--absolute-git-dir'], {
    encoding: 'utf8',
  }).trim()
  const history = readHistory(repository)
  const questions = askAll(history, gitDir)
  const now = answerAll(history, questions, BUDGETS)
  const before = await answerByRelease(history, questions, BUDGETS)

  const rows: (string | number)[][] = []
  for (const size of SIZES) {
    const numbers = [...questions.keys()].filter((number) => questions[number]?.size === size)
    if (numbers.length === 0) continue
    const released = BUDGETS.map((_, column) => percentOf(numbers.map((number) => before[number]?.[column])))
    for (const [column, budget] of BUDGETS.entries()) {
      const answers = numbers.map((number) => now[number]?.[column] as Answer)
      const agrees: boolean[] = []
      for (const [at, number] of numbers.entries()) {
        if (at % Math.ceil(numbers.length / JOBS) > 0) continue
        const isWhole = await isWholeInJob(history, gitDir, questions[number] as Asked, budget)
        agrees.push(isWhole === answers[at]?.isWhole)
      }
      const percents = [
        released[column] ?? NaN,
        percentOf(answers.map(({ isBeside }) => isBeside)),
        percentOf(answers.map(({ isWhole }) => isWhole)),
        percentOf(answers.map(({ isWholeOrListed }) => isWholeOrListed)),
        percentOf(answers.flatMap(({ followUps }) => followUps)),
      ]
      rows.push([
        size,
        numbers.length,
        budget,
        ...percents.map((percent) => (Number.isNaN(percent) ? '' : percent.toFixed(1))),
        goalsOf(size, budget, answers, released.at(-1) ?? NaN),
        `${agrees.filter(Boolean).length} of ${agrees.length}`,
      ])
    }
  }
  await cleanUp()
  console.log('How often the needed note is in the prompt, in %.\n')
  const figures = [RELEASE.version, 'without the hook', 'whole', 'whole or listed', 'follow-ups shown']
  printTable(['notes', 'questions', 'budget', ...figures, 'goal', 'dist/ agrees'], rows)
}
