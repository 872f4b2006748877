import { testShare } from './check-rows.ts'

testShare(1)
