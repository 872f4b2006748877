import fs from 'node:fs'
import { codeOf } from '../../platform/errors.ts'

export const POLL_MS = 25

/** Codex reads a hook's stderr and discards it, so the pipe breaks exactly when Codex dies. */
export function codexIsGone(): boolean {
  try {
    fs.writeSync(2, ' ')
    return false
  } catch (error) {
    return codeOf(error) !== 'EAGAIN'
  }
}
