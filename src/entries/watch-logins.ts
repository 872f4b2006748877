import { watchLogins } from '../home/login-sync.ts'

const [directory = '', home = '', formerHome = ''] = process.argv.slice(2)
watchLogins(directory, home, formerHome)
