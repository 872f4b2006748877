import { auditStep } from './audit.ts'
import { consolidateStep } from './consolidate.ts'
import { exportStep } from './export.ts'
import { runStep } from './run.ts'

// They have most of their code in common, and every job downloads every bundle.
const STEPS = { audit: auditStep, consolidate: consolidateStep, export: exportStep }

export function runSubAction(name: keyof typeof STEPS): void {
  runStep(STEPS[name])
}
