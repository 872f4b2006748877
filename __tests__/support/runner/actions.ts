// Stand-ins for the actions that need GitHub. The STAND_IN_ variables come from runner.ts.
import path from 'node:path'

/** An `action.yml` for each repository, such as `acme/setup`. */
export type Actions = Record<string, object>

export function composite(steps: object[], inputs: string[] = []): object {
  return { inputs: Object.fromEntries(inputs.map((name) => [name, {}])), runs: { using: 'composite', steps } }
}

function bash(run: string, env: Record<string, string> = {}): object {
  return { shell: 'bash', run, env }
}

/** Fails on a missing ref, as the real one does. */
const CHECKOUT = composite(
  [
    bash(
      `mkdir -p "$FOLDER"; cd "$FOLDER"; find . -mindepth 1 -delete
      git init --quiet
      git remote add origin "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      fetch() { git -c "http.extraHeader=Authorization: Bearer $TOKEN" fetch --quiet "$@"; }
      if [ "$DEPTH" = 0 ]; then fetch origin; DEPTH=; fi
      fetch \${DEPTH:+--depth=$DEPTH} origin "$REF"
      git checkout --quiet FETCH_HEAD`,
      {
        FOLDER: "${{ inputs.path || '.' }}",
        TOKEN: '${{ github.token }}',
        REF: '${{ inputs.ref || github.sha }}',
        DEPTH: "${{ inputs.fetch-depth || '1' }}",
      },
    ),
  ],
  ['persist-credentials', 'fetch-depth', 'ref', 'path'],
)

/** The program in programs/ that plays an action. */
export function programPath(action: 'codex-action' | 'upload-artifact'): string {
  return path.join(import.meta.dirname, 'programs', `play-${action}.ts`)
}

/** The variables in which the runner hands inputs to a JavaScript action. */
export function inputVariables(inputs: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
  )
}

function play(action: Parameters<typeof programPath>[0], inputs: string[], phase = ''): object {
  const expressions = Object.fromEntries(inputs.map((name) => [name, `\${{ inputs.${name} }}`]))
  return bash(`exec '${process.execPath}' '${programPath(action)}' ${phase}`, inputVariables(expressions))
}

const UPLOAD_INPUTS = ['name', 'path', 'overwrite', 'if-no-files-found', 'include-hidden-files']
const UPLOAD = composite([play('upload-artifact', UPLOAD_INPUTS)], [...UPLOAD_INPUTS, 'retention-days'])

const DOWNLOAD = composite(
  [
    bash('mkdir -p "$FOLDER"; cp -r "$STAND_IN_ARTIFACTS/$GITHUB_RUN_ID/$NAME"/. "$FOLDER"', {
      NAME: '${{ inputs.name }}',
      FOLDER: "${{ inputs.path || '.' }}",
    }),
  ],
  ['name', 'path'],
)

const CODEX_INPUTS = [
  ...['prompt', 'prompt-file', 'output-file', 'working-directory', 'sandbox'],
  ...['codex-version', 'codex-args', 'codex-home', 'safety-strategy', 'codex-user'],
]
const CODEX_INPUTS_WITH_KEY = [...CODEX_INPUTS, 'openai-api-key']
const CODEX_ACTION = {
  ...composite(
    [
      play('codex-action', CODEX_INPUTS_WITH_KEY, 'set-up'),
      { id: 'codex', ...play('codex-action', CODEX_INPUTS, 'exec') },
    ],
    CODEX_INPUTS_WITH_KEY,
  ),
  outputs: { 'final-message': { value: '${{ steps.codex.outputs.final-message }}' } },
}

export const STAND_INS: Actions = {
  'actions/checkout': CHECKOUT,
  'actions/upload-artifact': UPLOAD,
  'actions/download-artifact': DOWNLOAD,
  'openai/codex-action': CODEX_ACTION,
}

/** The runner retries a refused download for a long time, so an unknown action arrives, and fails. */
export const UNKNOWN = composite([bash('echo "::error::Give this action a stand-in."; exit 1')])
