import fs from 'node:fs'
import { DATABASES, sql } from '../../support/files.ts'
import { databaseOf, homeOf, KEEP_ALIVE, UNMANAGED } from './parts.ts'
import { both, change, removeStep, replaceStep, type Rows } from './row.ts'
import { CODEX, codexWith, guard, type PlayedStep } from './workflow.ts'

const REPLACE_WITH_LINK = 'rm -rf "$CODEX_HOME"; ln -s ~/.codex "$CODEX_HOME"'
const DELETE_HOME = 'rm -rf "$CODEX_HOME"'
const CLEAR_BEFORE = 'rm -rf "$CODEX_HOME"/memories* # before Codex'
const CLEAR_AFTER = 'rm -rf "$CODEX_HOME"/memories*'
const CLEAR_WITH_CODEX = 'codex debug clear-memories'
const MOVING_DATABASES = codexWith(`-c "sqlite_home='$ROOT/db'"`)
const CLOSE_DATABASE = 'chmod 0 "$CODEX_HOME"/memories_v2_1.sqlite'
const CORRUPT_DATABASE = `yes 'not a database' | head -500 > "$CODEX_HOME"/logs_2.sqlite`
const SUMMARY = 'mkdir "$CODEX_HOME"/memories_v2; echo v1 > "$CODEX_HOME"/memories_v2/memory_summary.md'

/** Without a hook, only a session that outlasts its agent leaves a consolidation that is done. */
const LONG_SESSION: PlayedStep = {
  plays: CODEX,
  run: (job) => {
    const databases = () => fs.globSync(`${homeOf(job)}/{.,db}/${DATABASES.v2}`)
    const isDone = (file: string) => sql(file, "SELECT 1 FROM jobs WHERE status = 'done'").length > 0
    job.model.user = { until: () => databases().some(isDone) }
    return job.exec()
  },
}

const LATER_SCHEMA: PlayedStep = {
  plays: 'a later Codex, which has renamed a table',
  run: (job) => sql(databaseOf(job), 'ALTER TABLE jobs RENAME TO tasks'),
}

const FILL_DISK: PlayedStep = {
  plays: 'a step fills the disk',
  run: (job) => {
    fs.cpSync(job.temp, `${job.root}/kept`, { recursive: true, verbatimSymlinks: true })
    const fill = `mount -t tmpfs -o size=20M none $RUNNER_TEMP; cp -a $ROOT/kept/. $RUNNER_TEMP
      cat /dev/zero > $RUNNER_TEMP/filler 2> /dev/null; exec "$@"`
    job.wrapper = ['unshare', '--mount', '--map-root-user', 'sh', '-c', fill, 'sh']
  },
}

export const MISSING_RECORDS: Rows<'unreadable-store'> = {
  'unreadable-store/home-linked': {
    workflow: { steps: [guard(), REPLACE_WITH_LINK, CODEX] },
    says: /A step put a link in the place of/,
    alongside: /^home-bypassed$/,
    fixes: [removeStep('Remove that step', REPLACE_WITH_LINK)],
  },
  'unreadable-store/home-wiped': {
    workflow: { steps: [guard(UNMANAGED), LONG_SESSION, DELETE_HOME] },
    says: /A step deleted .* no record of how it ended is left/,
    fixes: [
      removeStep('Remove that step', DELETE_HOME),
      replaceStep('delete only `$CODEX_HOME/auth.json`', DELETE_HOME, 'rm -f "$CODEX_HOME/auth.json"'),
    ],
  },
  'unreadable-store/locks-and-databases-removed': {
    workflow: { hasSlowAgent: true, steps: [guard({ memories: 'v2' }), CLEAR_BEFORE, CODEX, CLEAR_AFTER] },
    says: /removed memories\.lock and memories_v2\.lock .* a hidden agent may have run and died unseen/,
    fixes: [both(removeStep('Remove that step', CLEAR_BEFORE), removeStep('Remove that step', CLEAR_AFTER))],
  },
  'unreadable-store/databases-moved': {
    workflow: { hasSlowAgent: true, steps: [guard(UNMANAGED), MOVING_DATABASES] },
    says: /The home has no databases: a flag or a variable moved them/,
    fixes: [
      change('Set `sqlite_home` in the `config` input', {
        steps: [guard({ ...UNMANAGED, config: 'sqlite_home = "db"' }), LONG_SESSION],
      }),
    ],
  },
  'unreadable-store/rows-erased': {
    workflow: { steps: [guard(UNMANAGED), LONG_SESSION, CLEAR_WITH_CODEX] },
    says: /A step erased the record/,
    fixes: [removeStep('Remove that step', CLEAR_WITH_CODEX)],
  },
  'unreadable-store/disk-full': {
    workflow: { hosted: true, steps: [guard(), CODEX, FILL_DISK] },
    says: /The disk is full/,
    fixes: [removeStep('Free some space', FILL_DISK)],
  },
  'unreadable-store/corrupt': {
    workflow: { steps: [guard(KEEP_ALIVE), CORRUPT_DATABASE, SUMMARY, CODEX] },
    says: /logs_2\.sqlite cannot be read.* It is corrupt/,
    fixes: [
      replaceStep('Delete that file', CORRUPT_DATABASE, CORRUPT_DATABASE, 'rm "$CODEX_HOME"/logs_2.sqlite*'),
    ],
  },
  'unreadable-store/denied': {
    workflow: { steps: [guard({ memories: 'v2' }), CODEX, CLOSE_DATABASE] },
    says: /The guard has no access to it/,
    fixes: [replaceStep("Let the runner's user read it", CLOSE_DATABASE, CLOSE_DATABASE.replace('0', '644'))],
  },
  'unreadable-store/schema': {
    workflow: { steps: [guard({ memories: 'v2' }), CODEX, LATER_SCHEMA] },
    says: /This Codex has changed its schema/,
    fixes: [removeStep('pin Codex', LATER_SCHEMA)],
  },
}
