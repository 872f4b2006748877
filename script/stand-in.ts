// A workflow step for any platform: runs the real Codex against the stand-in model, in the guarded CODEX_HOME.
import path from 'node:path'
import { cleanUp } from '../__tests__/support/cleanup.ts'
import { REPO } from '../__tests__/support/files.ts'
import { Model } from '../__tests__/support/model.ts'
import { start } from '../__tests__/support/process.ts'
import { readArguments } from './usage.ts'

const { words } = readArguments('node script/stand-in.ts [lose]', { words: [/^lose$/] })
const model = await Model.start()
// Valid in sh and in PowerShell. It writes the least that a v1 store must hold.
const command = `node -e "for (const f of ['memory_summary.md', 'MEMORY.md']) fs.writeFileSync(f, 'v1')"`
model.hidden = { delayMs: 3000, command }
if (words.includes('lose')) model.loseHiddenAgent()

const codex = [process.execPath, path.join(REPO, 'node_modules/@openai/codex/bin/codex.js'), 'exec']
const flags = model.settings().flatMap((line) => ['-c', line])
const { code, stdout, stderr } = await start([...codex, '--skip-git-repo-check', ...flags, 'Do the task.'])
console.log(`${stderr}${stdout}Hidden requests: ${model.hiddenRequests.length}`)
console.log(`Notes in the prompt: ${model.prompt.match(/FACT-/g)?.length ?? 0}`)
process.exitCode = code ?? 1
await cleanUp()
