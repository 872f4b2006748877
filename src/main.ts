import { startGuard } from './guard/start.ts'
import { runStep } from './step.ts'

runStep(startGuard)
