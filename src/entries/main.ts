import { startGuard } from '../steps/main-step.ts'
import { runStep } from '../steps/run.ts'

runStep(startGuard)
