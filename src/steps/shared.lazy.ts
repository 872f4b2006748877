// What a job with memories off and no sub-action never runs. It is one bundle, as every job downloads them all.
import { auditStep } from './audit.ts'
import { consolidateStep } from './consolidate.ts'
import { exportStep } from './export.ts'
import { runStep } from './run.ts'

export { takeOutStores } from '../store/store.ts'
export { saveMemory } from './memory.ts'
export { prepareMemory } from './restore.ts'

const STEPS = { audit: auditStep, consolidate: consolidateStep, export: exportStep }

export function runSubAction(name: keyof typeof STEPS): void {
  runStep(STEPS[name])
}
