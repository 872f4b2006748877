// Codex starts a note's name with the time. People and other tools spell a date in many other ways.

const MONTH_NAMES = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']
const YEAR = String.raw`(?<year>(?:19|20)\d\d)`
const NAMED_MONTH = String.raw`(?<![a-z])(?<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)`
const ORDINAL_DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`
const TIME = String.raw`(?:(?:T|[-_. ]|_at_|-at-)?(?<hour>[01]\d|2[0-3])[-_.:h]?(?<minute>[0-5]\d)(?:[-_.:m]?(?<second>[0-5]\d))?)?`

/** Most names start with the time as Codex spells it, which needs no rewriting. */
const CODEX_SPELLING = /^\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d/
const SPELLINGS = [
  String.raw`${YEAR}[-_. 年](?<month>\d\d?)[-_. 月](?<day>\d\d?)日?`,
  String.raw`${YEAR}(?<month>\d\d)(?<day>\d\d)`,
  String.raw`${YEAR}[-_. ]?${NAMED_MONTH}[-_. ]?${ORDINAL_DAY}`,
  String.raw`${ORDINAL_DAY}[-_. ]?${NAMED_MONTH}[-_., ]*${YEAR}`,
  String.raw`${NAMED_MONTH}[-_. ]?${ORDINAL_DAY}[-_., ]+${YEAR}`,
].map(patternOf)
/** 01-02-2026 can be read in two ways. The earlier reading is taken, so that it never overrules a later note. */
const YEAR_LAST = [
  String.raw`(?<day>\d\d?)[-_.](?<month>\d\d?)[-_.]${YEAR}`,
  String.raw`(?<month>\d\d?)[-_](?<day>\d\d?)[-_]${YEAR}`,
].map(patternOf)

/** The time that a file name holds, as `YYYY-MM-DD` or `YYYY-MM-DDTHH-MM-SS`. */
export function timeIn(fileName: string): string | undefined {
  const inCodexSpelling = CODEX_SPELLING.exec(fileName)?.[0]
  if (inCodexSpelling) return inCodexSpelling
  for (const spelling of SPELLINGS) {
    const time = readTime(fileName, spelling)
    if (time) return time
  }
  return YEAR_LAST.flatMap((spelling) => readTime(fileName, spelling) ?? []).sort()[0]
}

function patternOf(date: string): RegExp {
  return new RegExp(String.raw`(?<!\d)${date}${TIME}(?!\d)`, 'i')
}

function readTime(fileName: string, spelling: RegExp): string | undefined {
  const { year, month, day, hour, minute, second = '00' } = spelling.exec(fileName)?.groups ?? {}
  if (!month || !day) return undefined
  const monthNumber = Number(month) || MONTH_NAMES.indexOf(month.slice(0, 3).toLowerCase()) + 1
  if (monthNumber < 1 || monthNumber > 12 || Number(day) < 1 || Number(day) > 31) return undefined
  const date = `${year}-${String(monthNumber).padStart(2, '0')}-${day.padStart(2, '0')}`
  return hour ? `${date}T${hour}-${minute}-${second}` : date
}
