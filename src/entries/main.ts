import { startGuard } from '../steps/start.ts'
import { runStep } from '../steps/run.ts'

runStep(startGuard)
