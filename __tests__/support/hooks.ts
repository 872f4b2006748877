import { trustHash } from '../../src/codex/hook-config.ts'
import type { Job } from './job.ts'

/** Lines for ~/.codex/config.toml. The command may hold no single quote. */
export function trustedHook(job: Job, event: string, command: string): string {
  const key = `${job.userHome}/config.toml:${event.replace(/\B[A-Z]/g, '_$&').toLowerCase()}:0:0`
  return `hooks.${event} = [{ hooks = [{ type = "command", command = '${command}', timeout = 20 }] }]
    hooks.state."${key}".trusted_hash = "${trustHash({ event, command, timeoutSeconds: 20 })}"\n`
}
