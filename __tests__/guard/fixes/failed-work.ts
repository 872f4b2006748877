import type { BlockCause } from '../../../src/guard/findings.ts'
import { NOTES, write } from '../../support/files.ts'
import { trustedHook } from '../../support/hooks.ts'
import type { Job } from '../../support/job.ts'
import { EARLIER_SESSION, extractionProvider } from './extraction.ts'
import {
  agentFinished,
  FROM_FOLDER,
  KEEP_ALIVE,
  LOCK_OUT,
  noteWasConsolidated,
  WAITING_NOTE,
  weakModel,
} from './parts.ts'
import {
  change,
  changeInputs,
  removeStep,
  replaceStep,
  under,
  withInputs,
  type Fix,
  type Row,
  type Rows,
} from './row.ts'
import { CODEX, codexWith, guard, uses, type PlayedStep, type Workflow } from './workflow.ts'

const HELD_WITH_NOTE = { ...KEEP_ALIVE, ...FROM_FOLDER }
const CONSOLIDATE = uses('consolidate')
const BLOCK = '{ echo no >&2; exit 2; }'
const FULL_ACCESS = codexWith('--sandbox danger-full-access')
const WITHOUT_TRACE = `env -u CODEX_ROLLOUT_TRACE_ROOT ${CODEX}`
const USE_CAPABLE_MODEL = changeInputs('`consolidation-model` to a more capable model', {
  'consolidation-model': 'capable',
})

const USE_CONSOLIDATE_STEP: Fix = {
  words: 'remove the `consolidation` input and add the `consolidate` step',
  follow: (workflow) =>
    withInputs({ ...workflow, steps: [...workflow.steps, CONSOLIDATE] }, { consolidation: '' }),
}

/** A hook that works in the repository, and objects anywhere else. */
function hookRow(workflow: Workflow, event: string, objection: string, says: RegExp): Row {
  const inRepository = `test "$PWD" = "$GITHUB_WORKSPACE" || ${objection}`
  const hook = (command: string) => (job: Job) => job.configure(trustedHook(job, event, command))
  const exempting = `grep -q "transcript_path.:null" && exit 0; ${inRepository}`
  return {
    workflow: { ...workflow, setUp: hook(inRepository) },
    says,
    fixes: [change('when its `transcript_path` is null', { setUp: hook(exempting) })],
    afterFirstFix: agentFinished,
  }
}

/** Codex's user in that namespace is root, which must not meet the folder of the real root. */
const NO_NAMESPACES = `mount -t tmpfs -o mode=700 none /tmp/codex-daemon-0
  echo 0 > /proc/sys/user/max_mnt_namespaces; ${CODEX}`
const CODEX_WITHOUT_NAMESPACES: PlayedStep = {
  plays: 'Codex, on a machine that refuses user namespaces',
  run: (job) => job.run(['unshare', '-Urm', 'sh', '-c', NO_NAMESPACES]),
}

function forbidCat(job: Job): void {
  write(job.userHome, { 'rules/a.rules': 'prefix_rule(pattern = ["cat"], decision = "forbidden")' })
  job.model.hidden = { command: 'cat phase2_workspace_diff.md' }
}

/** With `hasSummary`, Codex records the blocked agent as done. Without, it records a failure. */
function blocked(hasSummary: boolean): Record<BlockCause, Row | Row[]> {
  const main = guard(hasSummary ? HELD_WITH_NOTE : KEEP_ALIVE)
  const workflow = { files: WAITING_NOTE, steps: [main, CODEX] }
  const promptHook = hookRow(
    workflow,
    'UserPromptSubmit',
    BLOCK,
    /by your UserPromptSubmit hook in config\.toml/,
  )
  const startHook = hookRow(
    workflow,
    'SessionStart',
    'echo "{\\"continue\\":false}"',
    /by your SessionStart hook/,
  )
  const toolHook = hookRow(workflow, 'PreToolUse', BLOCK, /A PreToolUse hook of yours blocked/)
  if (hasSummary) promptHook.fixes.push(USE_CONSOLIDATE_STEP)
  return {
    'prompt-hook': hasSummary ? [promptHook, startHook] : promptHook,
    'tool-hook': toolHook,
    'no-sandbox': {
      workflow: { ...workflow, steps: [main, CODEX_WITHOUT_NAMESPACES] },
      says: /sandbox could not start/,
      fixes: [replaceStep('`sudo sysctl', CODEX_WITHOUT_NAMESPACES, CODEX)],
      afterFirstFix: agentFinished,
    },
    'command-refused': {
      workflow: { ...workflow, setUp: forbidCat },
      says: /refused its commands, because a rule forbids them/,
      fixes: [change('Remove that rule', { setUp: undefined })],
    },
  }
}

const READ_ONLY_STORE = `cd "$CODEX_HOME"; mkdir -p memories_v2/{rollout_summaries,${NOTES}}; chmod a-w memories_v2`

export const FAILED_WORK: Rows<
  'job-error' | 'agent-blocked' | 'over-budget' | 'extraction-error' | 'agent-unsandboxed'
> = {
  ...under('job-error', blocked(false)),
  'job-error/cannot-prepare': {
    workflow: { steps: [guard(KEEP_ALIVE), READ_ONLY_STORE, CODEX] },
    says: /could not prepare or record the work/,
    fixes: [removeStep('Fix the `ERROR` that Codex printed', READ_ONLY_STORE), LOCK_OUT],
    afterFirstFix: agentFinished,
  },
  'job-error/summary-too-large': {
    workflow: {
      files: WAITING_NOTE,
      setUp: weakModel('head -c 12000 /dev/zero | tr -c x x >> memory_summary.md'),
      steps: [guard(FROM_FOLDER), CODEX, CONSOLIDATE],
    },
    says: /summary has 12,\d+ bytes/,
    fixes: [USE_CAPABLE_MODEL, removeStep('remove the `consolidate` step', CONSOLIDATE)],
    afterFirstFix: noteWasConsolidated,
  },
  'job-error/no-valid-summary': {
    workflow: { setUp: weakModel(null), steps: [guard(KEEP_ALIVE), CODEX] },
    says: /"failed_invalid_artifacts"\. The agent ended without a valid summary: its model is not up to the task\./,
    fixes: [USE_CAPABLE_MODEL, LOCK_OUT],
    afterFirstFix: agentFinished,
  },
  'job-error/machine-setting': {
    workflow: {
      files: WAITING_NOTE,
      machine: { 'requirements.toml': 'allow_managed_hooks_only = true' },
      steps: [guard(FROM_FOLDER), CODEX, CONSOLIDATE],
    },
    says: /no request was made\. \/etc\/codex\/requirements\.toml sets allow_managed_hooks_only = true/,
    // Without the step, the setting still keeps the hook from giving notes.
    stillWarns: /^$|^\S+ sets allow_managed_hooks_only = true .* beside the summary\.$/,
    fixes: [
      removeStep('Remove the `consolidate` step', CONSOLIDATE),
      change('administrator to remove', { machine: {} }),
    ],
  },
  'job-error/never-began': {
    workflow: {
      files: WAITING_NOTE,
      steps: [guard({ ...FROM_FOLDER, config: 'model_provider = "mistyped"' }), CONSOLIDATE],
    },
    says: /without beginning.*mistyped/,
    alongside: /^codex-not-run$/,
    fixes: [changeInputs('the `config` input', { config: 'model_provider = "stand-in"' })],
    afterFirstFix: noteWasConsolidated,
  },

  ...under('agent-blocked', blocked(true)),
  'agent-blocked/agent-idle': [CODEX, WITHOUT_TRACE].map((codex) => ({
    workflow: { files: WAITING_NOTE, setUp: weakModel(null), steps: [guard(HELD_WITH_NOTE), codex] },
    says: /never read the notes\. It ran no command/,
    fixes: [USE_CAPABLE_MODEL],
    afterFirstFix: noteWasConsolidated,
  })),
  'agent-blocked/no-trace': {
    workflow: {
      files: WAITING_NOTE,
      setUp: (job) => (job.model.hidden = { command: `cat ${NOTES}/a.md` }),
      steps: [guard(HELD_WITH_NOTE), WITHOUT_TRACE],
    },
    says: /summary did not change, and Codex left no trace/,
    severity: 'warning',
    fixes: [replaceStep('Let Codex have the `CODEX_ROLLOUT_TRACE_ROOT`', WITHOUT_TRACE, CODEX)],
    afterFirstFix: noteWasConsolidated,
  },

  'over-budget/cap-reached': {
    workflow: {
      files: WAITING_NOTE,
      setUp: (job) => (job.model.hidden = { rounds: 3 }),
      steps: [guard({ ...HELD_WITH_NOTE, 'max-hidden-tokens': '20k' }), CODEX],
    },
    says: /was stopped after [\d,]+ tokens, past the cap of 20,000/,
    fixes: [changeInputs('Raise `max-hidden-tokens`', { 'max-hidden-tokens': '200k' })],
    afterFirstFix: noteWasConsolidated,
  },
  'extraction-error/request-failed': {
    workflow: { hosted: true, setUp: extractionProvider, steps: [EARLIER_SESSION, guard(KEEP_ALIVE), CODEX] },
    says: /failed to extract memories from 1 earlier session: 1 with ".*404/,
    fixes: [changeInputs('set `memories.extract_model`', { config: 'memories.extract_model = "served"' })],
    afterFirstFix: agentFinished,
  },
  'agent-unsandboxed/full-access': {
    workflow: { steps: [guard(KEEP_ALIVE), FULL_ACCESS] },
    says: /ran with full access and no approvals/,
    fixes: [
      replaceStep('`--sandbox workspace-write`', FULL_ACCESS, codexWith('--sandbox workspace-write')),
      LOCK_OUT,
    ],
    afterFirstFix: agentFinished,
  },
}
