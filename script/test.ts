// Runs jest offline. Arguments go to jest: npm test -- cache -t overlapping
import { spawnSync } from 'node:child_process'
import { isDistStale } from './build/source-digest.ts'
import { goOfflineAsRunner } from './offline.ts'

const args = process.argv.slice(2)
const unitOnly = args[0] === '--unit'
if (!unitOnly && isDistStale()) {
  console.error('dist/ is not built from this source, and the tests run dist/. Run: npm run build')
  process.exit(1)
}

goOfflineAsRunner()
const flags = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning']
const jest = unitOnly ? [...args.slice(1), '--testMatch=**/__tests__/**/*.unit.test.ts'] : args
const command = [...flags, 'node_modules/jest/bin/jest.js', ...jest]
process.exit(spawnSync(process.execPath, command, { stdio: 'inherit' }).status ?? 1)
