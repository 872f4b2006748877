import { expect, test } from '@jest/globals'
import { REPO } from '../support/files.ts'
import { start } from '../support/process.ts'

const run = (script: string, ...args: string[]) =>
  start([process.execPath, `script/${script}.ts`, ...args], { cwd: REPO })
const usageOf = (script: string) => expect.stringMatching(new RegExp(`^Usage: .*${script}.*\n$`))

test.each(['bench', 'build', 'compat', 'demo', 'lint', 'readme', 'soak', 'stand-in', 'wine'])(
  '%s answers --help, an unknown flag and an unknown word with its usage',
  async (script) => {
    expect(await run(script, '--help')).toMatchObject({ code: 0, stdout: usageOf(script), stderr: '' })
    for (const argument of ['--fast', 'many']) {
      expect(await run(script, argument)).toMatchObject({ code: 2, stdout: '', stderr: usageOf(script) })
    }
  },
)

test.each([
  'soak all 0',
  'soak all 1e9',
  'soak all -3',
  'soak all 3 seven',
  'soak all 3 1 4',
  'readme --check=no',
])('%s is refused', async (line) => {
  const [script = '', ...args] = line.split(' ')
  expect(await run(script, ...args)).toMatchObject({ code: 2, stderr: usageOf(script) })
})

test('a flag that a script takes is passed on', async () => {
  const script = `
    import { readArguments } from './script/usage.ts'
    const { flags, words } = readArguments('', { flags: ['check'], words: [/^\\d$/], rest: /^[a-z]$/ })
    console.log(...flags, ...words)`
  const node = [process.execPath, '--input-type=module', '-e', script, '--']
  expect(await start([...node, '1', '--check', 'a', 'b'], { cwd: REPO })).toMatchObject({
    stdout: 'check 1 a b\n',
  })
})
