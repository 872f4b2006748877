// What a job with memories off and no sub-action never runs. It is one bundle, as every job downloads them all.
import { auditStep } from './audit-step.ts'
import { consolidateStep } from './consolidate-step.ts'
import { exportStep } from './export-step.ts'
import { runStep } from './run.ts'

export { takeOutStores } from '../memory/store/store.ts'
export { saveMemory } from '../memory/finish-memory.ts'
export { prepareMemory } from '../memory/restore-memory.ts'

const STEPS = { audit: auditStep, consolidate: consolidateStep, export: exportStep }

export function runSubAction(name: keyof typeof STEPS): void {
  runStep(STEPS[name])
}
