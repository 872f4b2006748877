import path from 'node:path'
import type { Store } from '../../../src/codex/stores.ts'
import type { OverrideCause } from '../../../src/guard/findings.ts'
import { FOLDERS, sql } from '../../support/files.ts'
import type { Inputs, Job } from '../../support/job.ts'
import { EARLIER_SESSION, extractionProvider } from './extraction.ts'
import {
  databaseOf,
  homeOf,
  KEEP_ALIVE,
  LATEST_CODEX,
  LOST_AGENT,
  oldCodex,
  sdk,
  unhurried,
} from './parts.ts'
import {
  change,
  changeInputs,
  moveGuardBelow,
  removeStep,
  replaceStep,
  setInput,
  under,
  type Fix,
  type Row,
  type Rows,
} from './row.ts'
import { CODEX, codexWith, guard, uses, type PlayedStep, type Workflow } from './workflow.ts'

const CLEAR_MEMORIES = 'rm -rf "${CODEX_HOME:-$HOME/.codex}"/memories*'
const ENABLE_IMPORT = 'codex features enable external_agent_memory_import'
const ENABLE_MEMORIES = codexWith('--enable memories')

function addGuard(memories: string): Fix {
  return {
    words: 'Add the codex-memory-guard step before Codex runs',
    follow: (workflow) => ({ ...workflow, steps: [guard({ memories }), ...workflow.steps] }),
  }
}

function auditDisagrees(inputs: Inputs): Row {
  return {
    workflow: { setUp: unhurried, steps: [guard(inputs), CODEX, uses('audit', { memories: 'off' })] },
    says: /The guard step turned on v\d, and this audit step asks for something else/,
    fixes: [changeInputs('Remove `memories` from the audit step', { memories: '' }, 'audit')],
  }
}

/** Something turns v2 on under the bare guard, or chooses v1 under `memories: v2`. */
function overrides(store: Store): Record<OverrideCause, Row> {
  const memories = store === 'v2' ? 'off' : 'v2'
  const main = guard({ memories })
  const settings = `features.memories = true\nmemories.version = "${store}"`
  const accept = setInput(`memories: ${store}`)
  const row = (workflow: Workflow, why: string, ...fixes: Row['fixes']): Row => ({
    workflow: { hosted: true, setUp: unhurried, ...workflow },
    says: new RegExp(
      `memories: ${memories}\\. The lock held, so no hidden agent ran in that store\\. ${why}`,
    ),
    fixes,
  })

  const writeConfig = `printf '%s\\n%s\\n' "$CONFIG" '${settings}' > ~/.codex/config.toml`
  const writeProfile = `echo '${settings}' > ~/.codex/ci.config.toml`
  const makeFolder = `mkdir ~/.codex/${FOLDERS[store]}`
  const flagged = store === 'v2' ? ENABLE_MEMORIES : codexWith(`-c 'memories.version="v1"'`)
  const configuredSdk = sdk(`{ config: { features: { memories: true }, memories: { version: '${store}' } } }`)
  const trusting = (job: Job) => {
    unhurried(job)
    job.configure(`projects."${job.workspace}".trust_level = "trusted"`)
  }
  return {
    'no-guard': {
      workflow: {
        hosted: true,
        setUp: unhurried,
        steps: [
          `echo '${settings}' >> ~/.codex/config.toml`,
          `mkdir -p ~/.codex/${FOLDERS[store]}.lock`,
          CODEX,
          uses('audit', { memories }),
        ],
      },
      says: new RegExp(`This home is on ${store}: config\\.toml sets memories\\.version`),
      fixes: [
        {
          words: addGuard(memories).words,
          follow: (workflow) => ({ ...workflow, steps: workflow.steps.toSpliced(2, 0, main) }),
        },
      ],
    },
    'audit-input': auditDisagrees({ memories: store }),
    'machine-setting': row(
      { machine: { 'managed_config.toml': settings }, steps: [main, CODEX] },
      '/etc/codex/managed_config.toml sets ',
      accept,
    ),
    'config-replaced': {
      ...row(
        { steps: [main, writeConfig, CODEX] },
        'A step after the guard wrote or restored a config',
        moveGuardBelow(writeConfig),
      ),
      alongside: /^home-changed$/,
    },
    'folder-from-step': row(
      { steps: [main, makeFolder, CODEX] },
      'The folder is empty, so a step made it',
      removeStep('Remove the command that makes that folder', makeFolder),
    ),
    'repository-config': row(
      { files: { '.codex/config.toml': settings }, setUp: trusting, steps: [main, CODEX] },
      `\\S+/workspace/.codex/config.toml turns on ${store}`,
      change('Remove the settings for memories from', { files: { '.codex/config.toml': '' } }),
    ),
    profile: row(
      { steps: [main, writeProfile, codexWith('--profile ci')] },
      'A step after the guard wrote the profile \\S+/ci.config.toml',
      moveGuardBelow(writeProfile),
    ),
    'sdk-config': row(
      { steps: [main, configuredSdk] },
      'The SDK started Codex, and its config option',
      replaceStep('Remove the settings for memories from that option', configuredSdk, sdk('')),
    ),
    flag: row(
      { steps: [main, flagged] },
      'No config file asks for that store, so a flag on the command line',
      replaceStep('Remove that flag', flagged, CODEX),
      accept,
    ),
  }
}

const LATER_RELEASE: PlayedStep = {
  plays: 'a later Codex, which works in a store that has no lock',
  run: (job) => sql(databaseOf(job), 'VACUUM INTO ?', path.join(homeOf(job), 'memories_v3_1.sqlite')),
}

export const BREACHES: Rows<'unexpected-v1' | 'unexpected-v2' | 'unexpected-job' | 'import-enabled'> = {
  ...under('unexpected-v2', overrides('v2')),
  ...under('unexpected-v1', overrides('v1')),
  'unexpected-v1/old-codex': {
    workflow: { codex: oldCodex('0.136.0'), steps: [guard({ memories: 'v2' }), CODEX] },
    says: /Codex 0\.136\.0 ignores the v2 pin/,
    alongside: /^unexpected-job$/,
    fixes: [change('Upgrade Codex to 0.163.0 or later', { codex: LATEST_CODEX }), setInput('memories: v1')],
  },

  'unexpected-job/no-guard': {
    workflow: {
      hasSlowAgent: true,
      setUp: (job) => job.configure('features.memories = true'),
      steps: [CODEX, uses('audit', { memories: 'off' })],
    },
    says: /No guard step had locked it/,
    alongside: /^(failed-agent|job-abandoned|unexpected-v2)$/,
    fixes: [addGuard('off')],
  },
  'unexpected-job/audit-input': { ...auditDisagrees(KEEP_ALIVE), alongside: /^unexpected-v2$/ },
  'unexpected-job/old-codex': {
    workflow: {
      codex: oldCodex('0.136.0'),
      hasSlowAgent: true,
      steps: [guard({ memories: 'v1', consolidation: 'skip' }), CODEX],
    },
    says: /Codex 0\.136\.0 has no workspace lock/,
    alongside: LOST_AGENT,
    fixes: [
      change('Upgrade Codex to 0.165.0 or later', { codex: '0.165.0' }),
      setInput('consolidation: keep-alive'),
    ],
  },
  'unexpected-job/lock-removed': {
    workflow: { hasSlowAgent: true, steps: [guard({ memories: 'v2' }), CLEAR_MEMORIES, CODEX] },
    says: /A step removed the guard's lock/,
    alongside: LOST_AGENT,
    fixes: [
      removeStep('Remove the step that clears the home', CLEAR_MEMORIES),
      moveGuardBelow(CLEAR_MEMORIES),
    ],
  },
  'unexpected-job/lock-ignored': {
    workflow: { steps: [guard(KEEP_ALIVE), CODEX, LATER_RELEASE] },
    says: /v3 store.*The locks are in place/,
    fixes: [removeStep('Pin Codex', LATER_RELEASE)],
  },
  'unexpected-job/extraction': {
    workflow: {
      hosted: true,
      setUp: (job) => {
        extractionProvider(job)
        job.model.user = { delayMs: 700 }
      },
      steps: [EARLIER_SESSION, guard({ config: 'memories.extract_model = "served"' }), ENABLE_MEMORIES],
    },
    says: /It extracted memories from earlier sessions/,
    alongside: /^unexpected-v2$/,
    fixes: [replaceStep('the fix of the `unexpected-v2` finding', ENABLE_MEMORIES, CODEX)],
  },

  'import-enabled/flag-in-config': {
    workflow: { steps: [guard(), ENABLE_IMPORT, CODEX] },
    says: /config\.toml turns on external_agent_memory_import/,
    fixes: [removeStep('remove the step that sets it', ENABLE_IMPORT)],
  },
}
