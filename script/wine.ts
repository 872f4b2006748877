// Runs jobs with the Windows builds of Node and Codex, under Wine. Linux x64, as root, with debootstrap and
// micromamba. Exits 1 if a check fails.
import { cleanUp } from '../__tests__/support/cleanup.ts'
import { goOfflineAsRunner, isOffline } from './offline.ts'
import { printTable } from './table.ts'
import { readArguments } from './usage.ts'
import { CHECKS } from './wine/checks.ts'
import { installWine } from './wine/install.ts'
import { bootWindows } from './wine/windows.ts'

const names = Object.keys(CHECKS).join('|')
const { words } = readArguments(`npm run wine [-- ${names}...]`, { rest: new RegExp(`^(${names})$`) })
if (!isOffline()) {
  if (process.getuid?.() !== 0) throw new Error('Run this as root: Wine lives in a chroot.')
  installWine()
}
goOfflineAsRunner()

const shutDown = bootWindows()
const rows: string[][] = []
for (const [name, { claim, run }] of Object.entries(CHECKS)) {
  if (words.length > 0 && !words.includes(name)) continue
  const works = await run().then(
    () => true,
    (error: unknown) => (console.error(`${name}:`, error), false),
  )
  await cleanUp()
  if (!works) process.exitCode = 1
  rows.push([claim, works ? 'yes' : 'BROKEN'])
}
shutDown()
printTable(['On Windows, under Wine', 'holds'], rows)
