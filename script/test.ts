// Runs jest offline. Arguments go to jest: npm test -- cache -t overlapping
import { spawnSync } from 'node:child_process'
import { goOffline } from './offline.ts'

goOffline()
const flags = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning']
const jest = ['node_modules/jest/bin/jest.js', ...process.argv.slice(2)]
process.exit(spawnSync(process.execPath, [...flags, ...jest], { stdio: 'inherit' }).status ?? 1)
