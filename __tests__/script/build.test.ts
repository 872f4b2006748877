import { beforeAll, describe, expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { repositoryArchive } from '../../script/build/archive.ts'
import { tempFolder } from '../support/cleanup.ts'
import { read, REPO, tree, write } from '../support/files.ts'
import { Job, visibleText } from '../support/job.ts'
import { start } from '../support/process.ts'

const BUILD = `
  import { buildDist } from '${REPO}/script/build/dist.ts'
  const files = [...(await buildDist(process.argv[1]))].filter(([name]) => name.endsWith('.js'))
  console.log(JSON.stringify(Object.fromEntries(files.map(([name, code]) => [name, code.toString()]))))`

/** Builds a project that has only these files in src/. */
function build(sources: Record<string, string>) {
  const root = tempFolder()
  write(path.join(root, 'src'), sources)
  fs.copyFileSync(path.join(REPO, 'tsconfig.json'), path.join(root, 'tsconfig.json'))
  fs.symlinkSync(path.join(REPO, 'node_modules'), path.join(root, 'node_modules'))
  return start([process.execPath, '--input-type=module', '-e', BUILD, path.join(root, 'src')], { cwd: REPO })
}

async function built(sources: Record<string, string>): Promise<Record<string, string>> {
  const { code, stdout, stderr } = await build(sources)
  if (code !== 0) throw new Error(stderr)
  return JSON.parse(stdout)
}

async function jobWith(bundles: Record<string, string>) {
  const job = await Job.create()
  job.action = path.join(job.root, 'action')
  write(path.join(job.action, 'dist'), bundles)
  return job
}

describe('the build', () => {
  test('gives a new entry point whatever it uses of a library, and only that', async () => {
    const bundles = await built({
      'entries/post.ts': `
        import * as core from '@actions/core'
        import '../platform.ts'
        core.setOutput('linux', core.platform.isLinux)
        void core.summary.addRaw(String.raw\`A résumé\`).write()`,
      'platform.ts': `console.log('A namesake of a file in @actions/core')`,
      'entries/proxied.ts': `
        import { HttpClient } from '@actions/http-client'
        console.log(typeof new HttpClient().getAgentDispatcher('http://cache.invalid')?.dispatch)`,
      'entries/quiet.ts': `import * as core from '@actions/core'\ncore.info('Héllo 😀')`,
    })
    const job = await jobWith(bundles)
    expect(await job.step('post', {})).toMatchObject({
      code: 0,
      outputs: { linux: 'true' },
      summary: 'A résumé',
      stdout: expect.stringContaining('A namesake'),
    })
    expect(await job.step('quiet', {})).toMatchObject({ code: 0, stdout: 'Héllo 😀\n' })
    expect((await job.step('proxied', {}, { env: { http_proxy: job.model.url } })).stdout).toBe('function\n')
    expect(bundles['quiet.js']).not.toMatch(/require\("(crypto|child_process|http)"\)/)
  })

  test('sets outputs without node:crypto, and leaves that module to code which uses it', async () => {
    const setOutput = `import * as core from '@actions/core'\ncore.setOutput('text', 'two\\nlines')`
    const bundles = await built({
      'entries/plain.ts': setOutput,
      'entries/hashing.ts': `import { hash } from 'crypto'\n${setOutput}\ncore.info(hash('md5', ''))`,
    })
    const job = await jobWith(bundles)
    expect(bundles['plain.js']).not.toContain('require("crypto")')
    expect((await job.step('plain', {})).outputs).toEqual({ text: 'two\nlines' })
    expect((await job.step('hashing', {})).stdout).toBe('d41d8cd98f00b204e9800998ecf8427e\n')
  })

  test.each([
    ['import.meta', { 'entries/a.ts': 'console.log(import.meta.dirname)' }, /would not start/],
    [
      'a module that has only types',
      { 'entries/a.ts': `import { a } from '../types.js'\na()`, 'types.d.ts': 'export function a(): void' },
      /would not ship: \.\.\/types\.js/,
    ],
    [
      'two bundles of one name',
      { 'entries/a.ts': '', 'a.lazy.ts': '' },
      /Two files would become dist\/a\.js/,
    ],
  ])('fails on %s', async (_, sources, message) => {
    expect(await build(sources)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) })
  })

  // Passing `core` around, or writing `core[name]`, makes all of it reachable: 500 kB more to parse in every job.
  test.each(['main.js', 'post.js', 'shared.js', 'hook.js'])('keeps the HTTP client out of %s', (bundle) => {
    expect(read(REPO, 'dist', bundle).includes('actions/oidc-client')).toBe(false)
  })
})

test("the repository's archive has at most 1.8 MB: what a job needs, the licences and nothing else", () => {
  const archive = repositoryArchive()
  expect(archive.length).toBeLessThanOrEqual(1_800_000)
  const needed = fs.globSync(['action.yml', '*/action.yml', 'LICENSE', 'dist/**/*.{js,json,node,txt,zst}'], {
    cwd: REPO,
  })
  const listing = execFileSync('tar', ['-tz'], { input: archive, encoding: 'utf8' })
  expect(listing.match(/(?<=^action\/).*[^/\n]$/gm)?.sort()).toEqual(needed.sort())
})

describe('a step', () => {
  let bundles: Record<string, string>
  beforeAll(async () => {
    const shared = Object.keys(tree(path.join(REPO, 'src'))).filter((name) => !/^entries|\.lazy\./.test(name))
    bundles = await built({
      ...Object.fromEntries(shared.map((name) => [name, read(REPO, 'src', name)])),
      'entries/step.ts': `
        import fs from 'node:fs'
        import { printStack } from '../guard/report/stack.ts'
        import { runStep } from '../steps/run.ts'
        const text = process.env.INPUT_TEXT ?? ''
        class LibraryError extends Error {}
        const cases = {
          deliberate() { throw new Error(text, { cause: new TypeError() }) },
          typeError() { throw new TypeError(text) },
          systemError() { fs.readFileSync(text) },
          libraryError() { throw new LibraryError(text) },
          inTimer: () => new Promise(() => setTimeout(function inTimer() { throw new TypeError(text) })),
          caught() { printStack(new TypeError(text), ['since-removed']) },
          write() {
            process.stdout.write('first\\n')
            console.log('second')
            process.stdout.write('é'.repeat(1e6))
          },
          flood() {
            // With 2>&1, making stderr leaves stdout unable to block.
            process.stderr.write('')
            for (const letter of 'éab') process.stdout.write(letter.repeat(3e5))
          },
        }
        runStep(async () => cases[process.env.INPUT_CASE]())`,
    })
  })

  test.each(['typeError', 'systemError', 'libraryError', 'inTimer'])(
    'prints a masked stack: %s',
    async (name) => {
      const job = await jobWith(bundles)
      write(job.userHome, { 'auth.json': '{"OPENAI_API_KEY":"hidden-in-the-home"}' })
      const text = 'hidden-in-the-home hidden-in-a-variable hidden-in-the-input\n::warning::injected'
      const inputs = { case: name, text, 'auth-json': '{"OPENAI_API_KEY":"hidden-in-the-input"}' }
      const step = await job.step('step', inputs, { env: { MY_TOKEN: 'hidden-in-a-variable' } })
      expect(step).toMatchObject({ code: 1, stderr: '', errors: expect.stringContaining('*** *** ***') })
      expect(step.stdout).toMatch(new RegExp(`^ +at (Object\\.|Timeout\\.)?${name} .*step\\.js`, 'm'))
      expect(visibleText(step)).not.toContain('hidden-')
      expect(step.commands).toHaveLength(1)
    },
  )

  test('prints a deliberate message as one line', async () => {
    const job = await jobWith(bundles)
    expect(await job.step('step', { case: 'deliberate', text: 'Use v1.' })).toMatchObject({
      code: 1,
      stdout: '::error title=codex-memory-guard::Use v1.\n',
    })
  })

  test('can print the stack of an error that it caught, and go on', async () => {
    const job = await jobWith(bundles)
    expect(await job.step('step', { case: 'caught', text: 'since-removed' })).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^TypeError: \*\*\*\n +at Object\.caught /),
    })
  })

  test('keeps its output in order, however it is written', async () => {
    const { stdout } = await (await jobWith(bundles)).step('step', { case: 'write' })
    expect(stdout === `first\nsecond\n${'é'.repeat(1e6)}`).toBe(true)
  })

  test('loses no output to a full pipe', async () => {
    const job = await jobWith(bundles)
    job.wrapper = ['sh', '-c', '"$@" 2>&1 | cat', 'sh']
    const { stdout } = await job.step('step', { case: 'flood' })
    expect(stdout === [...'éab'].map((letter) => letter.repeat(3e5)).join('')).toBe(true)
  })
})
