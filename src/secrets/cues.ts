// A cue is a cheap pattern that matches wherever a rule could. Text without any cue needs no scan.

/**
 * The cue of each rule, by the last part of its id. A test checks these against the patterns in secretlint's source.
 */
export const SECRETLINT_CUES: Record<string, RegExp> = {
  '1password': /ops_ey/,
  anthropic: /sk-ant-api/,
  aws: /(?:SECRET|[Ss]ecret)_?(?:ACCESS|[Aa]ccess)/,
  cloudflare: /cf(?:k|ut|at)_/,
  databricks: /dapi[\dA-Fa-f]{8}/,
  docker: /dckr_pat_/,
  figma: /figd_/,
  gcp: /PRIVATE KEY/,
  github: /gh[pousr]_|github_pat_/,
  gitlab: /glpat-/,
  grafana: /glc_|glsa_/,
  groq: /gsk_/,
  'hashicorp-vault': /hv[sbr]\./,
  huggingface: /hf_[A-Za-z]{16}/,
  linear: /lin_api_/,
  notion: /ntn_/,
  npm: /npm_\w{36}|_authToken=|x-oauth-basic/,
  openai: /T3BlbkFJ/,
  privatekey: /PRIVATE KEY/,
  sendgrid: /SG\.\w/,
  shopify: /shp(?:pa|ca|at|ss)_/,
  slack: /xox[bpaor]-|xapp-|\.[Ss][Ll][Aa][Cc][Kk]\./,
  stripe: /[sr]k_(?:live|test)_/,
  tailscale: /tskey-/,
  vercel: /vc[piark]_/,
}

/** Tokens that secretlint has no rule for. Each pattern is its own cue. */
export const TOKEN_SHAPES: Record<string, RegExp> = {
  'a Google API key': /\bAIza[\w-]{35}/g,
  'a Google access token': /\bya29\.[\w-]{30,}/g,
  'an AWS access key id': /\bA[KS]IA[A-Z\d]{16}\b/g,
  'an Azure storage key': /Key=(?<=\b(?:Account|SharedAccess)Key=)([\w+/]{40,})/g,
  'a JSON web token': /eyJ(?<![\w-]eyJ)[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}/g,
}

const TOKEN_CUE = new RegExp(
  [...Object.values(SECRETLINT_CUES), ...Object.values(TOKEN_SHAPES)].map(({ source }) => source).join('|'),
)
/** A URL with a colon and then an at sign, or a parameter named "password". */
const URL_CUE = /:\/\/[^\s:/]{0,300}:(?:[^\s:@]|:(?!\/\/)){0,700}@|[?&;][Pp]assword=/

export function mayHoldToken(text: string): boolean {
  return TOKEN_CUE.test(text)
}

export function mayHoldUrlPassword(text: string): boolean {
  return URL_CUE.test(text)
}
