// Runs jest offline. Arguments go to jest: npm test -- cache -t overlapping
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { goOffline } from './offline.ts'

/** conda-forge's Node lacks the start-up snapshot that official builds have, and the tests start it thousands of times. */
function quickStartOption(): string {
  if ((process.config.variables as { node_use_node_snapshot?: boolean }).node_use_node_snapshot) return ''
  const folder = path.resolve('.tools/snapshot')
  fs.mkdirSync(folder, { recursive: true })
  fs.writeFileSync(path.join(folder, 'empty.cjs'), '')
  execFileSync(process.execPath, ['--build-snapshot', 'empty.cjs'], { cwd: folder })
  return `--snapshot-blob=${JSON.stringify(path.join(folder, 'snapshot.blob'))}`
}

goOffline()
process.env.STEP_NODE_OPTIONS = quickStartOption()
const flags = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning']
const jest = ['node_modules/jest/bin/jest.js', ...process.argv.slice(2)]
process.exit(spawnSync(process.execPath, [...flags, ...jest], { stdio: 'inherit' }).status ?? 1)
