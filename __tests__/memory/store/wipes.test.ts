// Emptying the store deletes no note, and text that the guard put there is never saved as the work of a step.
import { expect, test } from '@jest/globals'
import path from 'node:path'
import { NOTES, read, summaryWith, tree, write } from '../../support/files.ts'
import { WIPES } from '../../support/histories.ts'
import { HOSTED, visibleText } from '../../support/job.ts'
import {
  factsGiven,
  factsIn,
  HELD,
  notes,
  noticesOf,
  savedText,
  SEEDED,
  storeOf,
  workflowRuns,
} from '../../support/runs.ts'

const IN_STORE = 'cd "$CODEX_HOME/memories_v2"; '

test.each(WIPES)('after %s and a new note, the cache and the folder have every note', async (wipe) => {
  const { save, open, newJob } = await workflowRuns()
  await save(notes('cached'))
  const job = await newJob()
  const folder = path.join(job.workspace, 'memory')
  write(folder, notes('git'))
  const { main } = await open({}, SEEDED, job)
  expect((await job.shell(IN_STORE + wipe)).code).toBe(0)
  // The new note even takes the name of an old one.
  write(storeOf(main), { [`${NOTES}/cached.md`]: 'FACT-new', 'memory_summary.md': 'v1\n' })
  await job.step('export', {})
  expect(noticesOf(await main.post())).toContain('emptied or replaced the memory folder')
  expect(
    Object.values(tree(path.join(folder, NOTES)))
      .join(' ')
      .match(/FACT-\w+/g)
      ?.sort(),
  ).toEqual(['FACT-cached', 'FACT-git', 'FACT-new'])
  expect(factsGiven((await open()).main)).toEqual(['cached', 'git', 'new'])
})

test.each([`rm ${NOTES}/*`, `rm -r ${NOTES}`, `rm ${NOTES}/*; echo v1 > memory_summary.md`])(
  '%s still deletes, and the job summary names what it deleted',
  async (script) => {
    const { save, open, restored } = await workflowRuns()
    await save(notes('a', 'b'))
    const { job, main } = await open()
    await job.shell(IN_STORE + script)
    write(storeOf(main), notes('new'))
    expect((await main.post()).summary).toMatch(/2 deleted notes.*a\.md.*b\.md/s)
    expect(await restored()).toEqual(['new'])
  },
)

test('a note that Codex writes after the store was emptied joins the others', async () => {
  const { save, open, restored } = await workflowRuns()
  await save(notes('a'))
  const { job, main } = await open()
  // Codex tells the model of its memory only if there is a summary.
  await job.shell(`${IN_STORE} rm -rf ./*; echo v1 > memory_summary.md`)
  job.model.user = { note: { name: 'b', text: 'FACT-b' } }
  await job.exec()
  await main.post()
  expect(await restored()).toEqual(['a', 'b'])
})

test('a note that Codex wrote is saved, although a last step deletes the home', async () => {
  const { save, begin, newJob, restored } = await workflowRuns()
  await save(notes('a'))
  const { job, main } = await begin('b', {}, await newJob(HOSTED))
  await job.shell('rm -rf ~/.codex')
  expect((await main.post()).codes).not.toContain('note-not-kept')
  expect(await restored()).toEqual(['a', 'b'])
})

test.each([[{}], [HELD]])(
  'a note that Codex wrote with a shell command is saved, although a last step deletes the home, with %j',
  async (inputs) => {
    const { save, open, newJob, restored } = await workflowRuns()
    await save(notes('a'))
    const { job, main } = await open({}, inputs, await newJob(HOSTED))
    job.model.user = { command: `echo FACT-b > '${storeOf(main)}/${NOTES}/b.md'` }
    job.model.hidden = { command: `echo FACT-mangled > ${NOTES}/a.md` }
    const { stderr } = await job.exec(['--sandbox', 'danger-full-access'])
    expect(stderr.match(/^hook: Stop$/gm)).toHaveLength(1)
    await job.shell('rm -rf ~/.codex')
    await main.post()
    expect(await restored()).toEqual(['a', 'b'])
  },
)

test.each(['rm -rf ~/.codex', 'rm ~/.codex/auth.json'])(
  'a note with the key of a login is withheld, although %s takes the login away before the post step',
  async (script) => {
    const key = 'Xk7pQ2vLm9Zr4TwB'
    const { cache, open, newJob } = await workflowRuns()
    const { job, main } = await open(notes('a'), {}, await newJob(HOSTED))
    write(main.home, { 'auth.json': JSON.stringify({ OPENAI_API_KEY: key }) })
    job.model.user = { note: { name: 'key', text: `The key is ${key}.` } }
    await job.exec()
    await job.shell(script)
    const post = await main.post()
    expect([savedText(cache.unpack()), visibleText(post)].join()).not.toContain(key)
    expect(post.codes).toContain('secret-in-memory')
  },
)

test('the notes of two guard steps are saved, although a last step deletes both homes', async () => {
  const { save, begin, newJob, restored } = await workflowRuns()
  await save(notes('a'))
  const { job, main: first } = await begin('b', {}, await newJob(HOSTED))
  const { main: second } = await begin('c', {}, job)
  await job.shell('rm -rf ~/.codex "$CODEX_HOME"')
  await second.post()
  await first.post()
  expect(await restored()).toEqual(['a', 'b', 'c'])
})

test('where no hook could copy the note, the job says that it may be lost', async () => {
  const { open, newJob } = await workflowRuns()
  const { job, main } = await open({}, {}, await newJob(HOSTED))
  job.model.user = { note: { name: 'b', text: 'FACT-b' } }
  await job.exec(['--disable', 'hooks'])
  await job.shell('rm -rf ~/.codex')
  expect((await main.post()).findings['note-not-kept']?.text).toContain('never ran')
})

test.each([
  `mkdir -p ${NOTES}; echo FACT-a > ${NOTES}/a.md`,
  `mkdir -p ${NOTES}/team; echo FACT-a > ${NOTES}/team/a.md`,
  `mkdir -p ${NOTES}; echo FACT-a > ${NOTES}/a.md; touch -t 202001010000 ${NOTES}/a.md`,
])('after %s, an export and a wipe, the note stays in the folder, and is cached', async (script) => {
  const { open, restored } = await workflowRuns()
  const { job, main } = await open()
  await job.shell(IN_STORE + script)
  await job.step('export', { path: 'out' })
  await job.shell('rm -rf "$CODEX_HOME"/memories_v2')
  expect((await job.step('export', { path: 'out' })).outputs.changed).toBe('false')
  await main.post()
  expect(await restored()).toEqual(['a'])
})

test.each([
  'sed -i /job/d memory_summary.md',
  'sed -i.bak /job/d memory_summary.md',
  `sed '/<!--/d; s/codename/name/' memory_summary.md > next; mv next memory_summary.md`,
  `cp memory_summary.md ${NOTES}/copy.md; grep -v job memory_summary.md >> MEMORY.md`,
  'gzip -k memory_summary.md; tar cf backup.tar *.md',
])(
  'after %s, the text of a private folder is not cached, exported, shown or left in the home',
  async (script) => {
    const { cache, open, newJob } = await workflowRuns()
    const job = await newJob(HOSTED)
    write(job.workspace, {
      'private/plans.md': 'The codename of the merger is ZEPHYR.\nIt closes in the ZEPHYR quarter.',
      'memory/memory_summary.md': summaryWith('FACT-rule'),
    })
    const { main } = await open(notes('a'), { 'memories-from': 'private\nmemory' }, job)
    expect(read(storeOf(main), 'memory_summary.md')).toContain('ZEPHYR')
    expect((await job.shell(IN_STORE + script)).code).toBe(0)
    await job.step('export', {})
    const { report } = await job.audit()
    const post = await main.post()
    const exported = tree(path.join(job.workspace, 'memory'))
    expect(JSON.stringify([savedText(cache.unpack()), exported, report, visibleText(post)])).not.toContain(
      'ZEPHYR',
    )
    expect(JSON.parse(cache.unpack().text).notes.map(({ name }: { name: string }) => name)).toEqual([
      `${NOTES}/a.md`,
    ])
    expect(Object.keys(tree(main.home)).filter((name) => name.includes('memory_summary'))).toEqual([])
  },
)

test('the backup that sed leaves of a corrected note is no note, and a file in the wrong place is pointed out', async () => {
  const { save, open, restored } = await workflowRuns()
  await save(notes('wrong'))
  const { job, main } = await open({ 'ports.md': 'FACT-misplaced' })
  await job.shell(`${IN_STORE} sed -i.bak s/wrong/right/ ${NOTES}/*.md`)
  expect(noticesOf(await main.post())).toContain('not kept: "ports.md"')
  expect(await restored()).toEqual(['right'])
})

test("a hand-written summary that a held agent overwrites is given to the job's next session, and to the next run", async () => {
  const { save, open } = await workflowRuns()
  await save({ 'memory_summary.md': summaryWith('FACT-rule'), ...notes('a') })
  const { job, main } = await open({}, HELD)
  job.model.hidden = { command: `printf '%s' "${summaryWith('Nothing of note.')}" > memory_summary.md` }
  await job.exec()
  expect(read(storeOf(main), 'memory_summary.md')).not.toContain('FACT-rule')
  await job.exec()
  expect(factsIn(job)).toEqual(['a', 'rule'])
  const post = await main.post()
  expect([post.codes, noticesOf(post)]).toEqual([[], ''])
  expect(factsGiven((await open()).main)).toEqual(['a', 'rule'])
})
