import { finishGuard } from '../steps/finish.ts'
import { runStep } from '../steps/run.ts'

runStep(finishGuard)
