// The contexts that the sessions of this job had, from their transcripts or else from the hook's record.
import fs from 'node:fs'
import path from 'node:path'
import { SESSIONS } from '../../codex/home-layout.ts'
import { timeOfId } from '../../codex/hook-calls.ts'
import { threadOf } from '../../codex/rollout.ts'
import { modifiedAt } from '../../platform/files.ts'
import type { JobState } from '../job-state.ts'
import { holdingAfter, type HookRecord } from '../prompt/deliveries.ts'
import { shownBeside, type SavedPlan } from '../prompt/prompt-records.ts'
import { contextsIn, type Holding, type ToolUse } from '../prompt/transcript.ts'

export interface SeenContext extends Holding {
  thread: string
  /** The hook looked at this context, and added what it lacked. */
  isToppedUp: boolean
}

export function readContexts(
  guard: JobState,
  plan: SavedPlan,
  records: HookRecord[],
  onToolUse: (use: ToolUse) => void,
): SeenContext[] {
  const recordsByThread = Map.groupBy(records, ({ thread }) => thread)
  const transcribed = transcriptsOfJob(guard).flatMap((file) =>
    contextsByTranscript(file, guard.startedAtMs, recordsByThread.get(threadOf(file)) ?? [], onToolUse),
  )
  const hasTranscript = new Set(transcribed.map(({ thread }) => thread))
  const recorded = [...recordsByThread]
    .filter(([thread]) => !hasTranscript.has(thread))
    .flatMap(([, ofThread]) => contextsByRecord(ofThread, plan))
  return [...transcribed, ...recorded]
}

function transcriptsOfJob({ home, startedAtMs }: JobState): string[] {
  const sessions = path.join(home, SESSIONS)
  return fs
    .globSync('*/*/*/*.jsonl', { cwd: sessions })
    .map((name) => path.join(sessions, name))
    .filter((file) => modifiedAt(file) >= startedAtMs)
}

function contextsByTranscript(
  file: string,
  jobStartedAtMs: number,
  records: HookRecord[],
  onToolUse: (use: ToolUse) => void,
): SeenContext[] {
  const thread = threadOf(file)
  // A resumed thread begins with the work of an earlier job, and a fork with that of another thread.
  const sinceMs = Math.max(jobStartedAtMs, timeOfId(thread))
  const deliveries = records.filter(({ type }) => type === 'delivery')
  try {
    const contexts = contextsIn(file, (use) => use.atMs >= sinceMs && onToolUse(use))
    return contexts
      .map((context, index) => {
        const endedAtMs = contexts[index + 1]?.firstUsedAtMs ?? Infinity
        const isToppedUp = deliveries.some(({ atMs }) => atMs >= context.firstUsedAtMs && atMs < endedAtMs)
        return { ...context, thread, isToppedUp }
      })
      .filter(({ lastUsedAtMs, hasInstructions }) => hasInstructions && lastUsedAtMs >= sinceMs)
  } catch {
    // A transcript that another user wrote, or that is damaged, is no evidence.
    return []
  }
}

/** A compaction that no delivery follows leaves a context with only the notes beside the summary. */
function contextsByRecord(records: HookRecord[], plan: SavedPlan): SeenContext[] {
  return records.flatMap((record, index): SeenContext[] => {
    const { thread } = record
    if (record.type === 'delivery') return [{ ...holdingAfter(record), thread, isToppedUp: true }]
    const hadMemory = records.some((other) => other.type === 'delivery' && other.hasMemory)
    if (!hadMemory || records[index + 1]?.type === 'delivery') return []
    return [
      { hasMemory: true, shown: shownBeside(plan), bytes: plan.beside.bytes, thread, isToppedUp: false },
    ]
  })
}
