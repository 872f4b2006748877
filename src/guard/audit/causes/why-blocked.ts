import type { WorkRow } from '../../../codex/work-rows.ts'
import type { BlockCause, Cause } from '../../findings.ts'
import { runOf, type AgentEvidence } from '../hidden-agent.ts'

const HOOKS_FIRE_THERE =
  'Hooks fire inside the hidden agent too, which works in the memory folder, outside the repository.'
const USE_STEP = 'remove the `consolidation` input and add the `consolidate` step'
const LET_AGENT_PASS = `Let that hook exit 0, and print nothing, when its \`transcript_path\` is null. Or ${USE_STEP}, which runs none of your hooks.`

/** What kept the agent from doing any work, if its trace shows that. The output of a command is never quoted. */
export function whyBlocked(row: WorkRow, evidence: AgentEvidence): Cause<BlockCause> | undefined {
  const { commands = [], endedUnasked } = runOf(row, evidence) ?? {}
  if (endedUnasked) {
    const hooks = evidence.promptHooks?.join(' or ') || 'a UserPromptSubmit or SessionStart hook of yours'
    return {
      id: 'prompt-hook',
      why: `Its turn was ended before its first request, by ${hooks}. ${HOOKS_FIRE_THERE}`,
      fix: LET_AGENT_PASS,
    }
  }
  if (commands.includes('worked')) return undefined
  if (commands.includes('hook')) {
    return {
      id: 'tool-hook',
      why: `A PreToolUse hook of yours blocked its commands. ${HOOKS_FIRE_THERE}`,
      fix: LET_AGENT_PASS,
    }
  }
  if (commands.includes('sandbox')) {
    return {
      id: 'no-sandbox',
      why: "Codex's sandbox could not start, so its commands did not run. On Linux it needs user namespaces, which hosted Ubuntu and most containers refuse.",
      fix: 'On Ubuntu, run `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0` before Codex. In an unprivileged container, only keep-alive with `--sandbox danger-full-access` can consolidate. Or do not consolidate: the notes reach the prompt without it.',
    }
  }
  return commands.includes('refused') ? whyCommandsWereRefused() : undefined
}

function whyCommandsWereRefused(): Cause<BlockCause> {
  if (process.platform === 'win32') {
    return {
      id: 'command-refused',
      why: 'Codex refused its commands, as it does on Windows where no sandbox is set, and wherever a rule forbids them.',
      fix: `Put \`windows.sandbox = "unelevated"\` in the \`config\` input. Or ${USE_STEP}, which sets that.`,
    }
  }
  return {
    id: 'command-refused',
    why: 'Codex refused its commands, because a rule forbids them.',
    fix: 'Remove that rule from `rules/` in the home.',
  }
}
