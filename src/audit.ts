import { auditStep } from './audit/step.ts'
import { runStep } from './step.ts'

runStep(auditStep)
