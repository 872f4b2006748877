// Stand-ins for the actions that need GitHub. The STAND_IN_ variables come from runner.ts.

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
      if [ "$DEPTH" = 0 ]; then git fetch --quiet origin; DEPTH=; fi
      git fetch --quiet \${DEPTH:+--depth=$DEPTH} origin "$REF"
      git checkout --quiet FETCH_HEAD`,
      {
        FOLDER: "${{ inputs.path || '.' }}",
        REF: '${{ inputs.ref || github.sha }}',
        DEPTH: "${{ inputs.fetch-depth || '1' }}",
      },
    ),
  ],
  ['persist-credentials', 'fetch-depth', 'ref', 'path'],
)

const ARTIFACT = { NAME: '${{ inputs.name }}', LOCATION: "${{ inputs.path || '.' }}" }

/** A folder's contents become the artifact's, less the hidden files. */
const UPLOAD = composite(
  [
    bash(
      `artifact=$STAND_IN_ARTIFACTS/$GITHUB_RUN_ID/$NAME; mkdir -p "$artifact"
      if [ -d "$LOCATION" ]; then cp -r "$LOCATION"/* "$artifact"; else cp "$LOCATION" "$artifact"; fi`,
      ARTIFACT,
    ),
  ],
  ['name', 'path', 'overwrite', 'if-no-files-found'],
)
const DOWNLOAD = composite(
  [bash('cp -r "$STAND_IN_ARTIFACTS/$GITHUB_RUN_ID/$NAME"/. "$LOCATION"', ARTIFACT)],
  ['name', 'path'],
)

/**
 * As in the real one, the key goes to the standard input of Codex's own proxy, the home's config is pointed at that
 * proxy, and a later step runs Codex with neither the key nor sudo. It installs nothing and checks nobody's access.
 */
const CODEX_ACTION = {
  ...composite(
    [
      bash(
        `home=\${CODEX_HOME:-$HOME/.codex}; info=$home/$GITHUB_RUN_ID.json
        env -u KEY codex responses-api-proxy --server-info "$info" --upstream-url "$STAND_IN_MODEL/v1/responses" \\
          <<< "\${KEY:?}" &> /dev/null &
        until [ -s "$info" ]; do kill -0 $!; sleep 0.05; done
        printf '%s\\n' 'model_provider = "proxy"' "$(< "$home/config.toml")" '[model_providers.proxy]' \\
          'name = "Proxy"' 'wire_api = "responses"' 'request_max_retries = 0' 'stream_max_retries = 0' \\
          "base_url = 'http://127.0.0.1:$(jq .port "$info")/v1'" > "$home/config.toml"`,
        { KEY: '${{ inputs.openai-api-key }}' },
      ),
      {
        id: 'codex',
        ...bash(
          `setpriv --no-new-privs codex exec --skip-git-repo-check --sandbox "$SANDBOX" $ARGUMENTS \\
            --output-last-message "$RUNNER_TEMP/message" <<< "$PROMPT"
          echo "message=$(< "$RUNNER_TEMP/message")" >> "$GITHUB_OUTPUT"`,
          {
            SANDBOX: "${{ inputs.sandbox || 'workspace-write' }}",
            ARGUMENTS: '${{ inputs.codex-args }}',
            PROMPT: '${{ inputs.prompt }}',
          },
        ),
      },
    ],
    ['openai-api-key', 'codex-version', 'codex-args', 'sandbox', 'prompt'],
  ),
  outputs: { 'final-message': { value: '${{ steps.codex.outputs.message }}' } },
}

export const STAND_INS: Actions = {
  'actions/checkout': CHECKOUT,
  'actions/upload-artifact': UPLOAD,
  'actions/download-artifact': DOWNLOAD,
  'openai/codex-action': CODEX_ACTION,
}

/** The runner retries a refused download for a long time, so an unknown action arrives, and fails. */
export const UNKNOWN = composite([bash('echo "::error::Give this action a stand-in."; exit 1')])
