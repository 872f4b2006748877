import * as core from '@actions/core'
import fs from 'node:fs'
import path from 'node:path'
import type { Footprint } from './home/footprint.ts'
import type { LoginOrigin } from './home/login.ts'
import type { Restored } from './memory/restore.ts'
import { writePrivate } from './platform/files.ts'
import type { Mode, Policy } from './policy.ts'

/** All that the main step tells later steps. Debug logs print it, so it holds no secret. */
export interface Session {
  footprint: Footprint
  policy: Policy
  mode: Mode
  modeReason: string
  startedAtMs: number
  sqliteHome: string
  /** Homes that Codex would have used without the guard. */
  formerHomes: string[]
  logins: LoginOrigin[]
  memory: Restored | undefined
}

/** A footprint alone means that the main step was killed; neither, that there is nothing to do. */
export interface State {
  footprint?: Footprint
  session?: Session
}

const STATE_NAME = 'guard'
/** Saved state reaches only our own post step, so the audit step finds sessions through this variable. */
const SESSIONS_VARIABLE = 'CODEX_MEMORY_GUARD_SESSIONS'

export function saveState(state: State): void {
  core.saveState(STATE_NAME, state)
}

export function loadState(): State {
  return JSON.parse(core.getState(STATE_NAME) || '{}') as State
}

export function publishSession(session: Session): void {
  const file = path.join(session.footprint.directory, 'session.json')
  writePrivate(file, JSON.stringify(session))
  saveState({ session })
  core.exportVariable(SESSIONS_VARIABLE, [...sessionFiles(), file])
}

/** The sessions of this job's guard steps, in order; undefined for one whose files are gone. */
export function publishedSessions(): (Session | undefined)[] {
  return sessionFiles().map((file) =>
    fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, 'utf8')) as Session) : undefined,
  )
}

function sessionFiles(): string[] {
  return JSON.parse(process.env[SESSIONS_VARIABLE] || '[]') as string[]
}
