import { finishGuard } from '../steps/post-step.ts'
import { runStep } from '../steps/run.ts'

runStep(finishGuard)
