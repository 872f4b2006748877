import { finishGuard } from './guard/finish.ts'
import { runStep } from './step.ts'

runStep(finishGuard)
