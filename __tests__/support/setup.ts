import { afterEach } from '@jest/globals'
import { cleanUp } from './cleanup.ts'

afterEach(cleanUp)
