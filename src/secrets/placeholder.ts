// Recognises, by its form alone, text that stands where a credential would be.

const VARIABLES = [
  // ${NAME}, ${{ name }}, $(command), #{name}, %{name}, {{name}}, %(name)s, \(name) and <%= name %>
  /^(\\?\$+|[#%])\{.*\}$|^\\?\$+\(.+\)$|^\{\{.+\}\}$|^%\(\w+\)s$|^\\\([\w.]+\)$|^<%.+%>$/,
  // $NAME, $name, $dbPassword, $env:NAME and $1
  /^\\?\$+([Ee]nv:\w+|[A-Z][A-Z\d_]*|[a-z_]+\d?|[a-z]*([A-Z][a-z]+)+|\d)$/,
  // $config.password, $db->password and $_ENV[NAME]
  /^\$([a-z]+|_[A-Z]+)((\.|->)[a-z_]+|\[['"]?\w+['"]?\])+$/,
  // %NAME%, __NAME__ and the verbs of printf
  /^(%+|__)[A-Z_]+\1$|^%(\d\$)?[sv]$/,
  // A regular expression for any password
  /^\\?\(?(\[\^.{1,8}\]|\.|\\[wS])\\?[*+]\??\\?\)?$/,
  // A string that is closed, joined with a variable and opened again
  /^(["'`])([+.&]|\|\|).+\2\1$/,
]
const BRACKETED =
  /^(?:<(.*)>|\[(.*)\]|\{(.*)\}|\((.*)\)|%(.+)%|&lt;(.+)&gt;|[＜【〈《「（«‹](.+)[＞】〉》」）»›])$/
const FILE_NAME = /^[\w./\\~ -]+\.(json|ya?ml|toml|ini|conf|cfg|env|txt|pem|key|crt|p12|pfx)$/i
const PATH = /^(~|\.{0,2})(\/[a-z._-]+)+$/
/** A value that is blanked out, such as `********` and `ghp_xxxxxxxx`. */
const BLANKED = /^([a-z]{2,10}[_-]){0,3}(x{3}|X{3}|0{6}|[*.•●·＊×#?_-]{3}|…)[xX0*.•●·＊×#?…_-]*$/
/** A value of which only the ends are left, such as `Zk3****` and `npg_Zk…x7`. */
const PARTLY_BLANKED = /^([a-z]{2,10}[_-]){0,2}\w{0,4}([*•●]{3,}|\.{3}|…+|x{5,}|X{5,})\w{0,4}$/

/** Whether it is a variable, a description in brackets, the name of a file, or blanked out. */
export function isPlaceholder(value: string): boolean {
  if ([...VARIABLES, FILE_NAME, PATH, BLANKED, PARTLY_BLANKED].some((form) => form.test(value))) return true
  // Markdown puts backslashes before brackets.
  const description = BRACKETED.exec(value.replace(/\\(?=[<>[\]_])/g, ''))?.slice(1)
  return !!description && !looksRandom(description.join(''))
}

/** The places where random text changes its kind of character, and words do not. */
const IRREGULARITY = /[a-z](?=[A-Z])|[A-Za-z](?=\d)|\d(?=[A-Za-z])|[A-Z](?=[A-Z][a-z])|[!#$%^*~+?|<>{}\\]/g

/** Whether a machine seems to have generated it. Random text has an irregularity at every second character. */
export function looksRandom(text: string): boolean {
  const irregularities = text.match(IRREGULARITY)?.length ?? 0
  return irregularities >= Math.max(3, text.length / 5)
}

/** Whether most of it is runs such as `xxxx`, `1234` or `abcd`. */
export function isFiller(value: string): boolean {
  const characters = value.replace(/[^a-z\d]/gi, '').toLowerCase()
  let inRuns = 0
  let runLength = 1
  for (let index = 1; index <= characters.length; index++) {
    const step = characters.charCodeAt(index) - characters.charCodeAt(index - 1)
    if (step === 0 || step === 1) {
      runLength++
    } else {
      if (runLength >= 4) inRuns += runLength
      runLength = 1
    }
  }
  return inRuns > characters.length * 0.55
}
