import { auditStep } from '../steps/audit.ts'
import { runStep } from '../steps/run.ts'

runStep(auditStep)
