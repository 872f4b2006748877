// The words of which people make example passwords, sorted by what they say about the value.

const WORDS = {
  /** The word for a credential, in the languages in which developers most often write. */
  credential: `
    pass password passwd passphrase passcode pw pwd psw pswd secret token key pat credential credentials
    passwort kennwort geheim wachtwoord lösenord losenord passord adgangskode salasana
    contraseña contrasena contrasenya clave secreto senha segredo motdepasse passe mdp jeton parola
    hasło haslo heslo lozinka jelszó jelszo şifre sifre sandi rahasia khẩu matkhau
    пароль парола токен секрет ключ κωδικός סיסמה المرور رمز पासवर्ड รหัสผ่าน
    密码 密碼 口令 密钥 令牌 パスワード トークン 비밀번호 암호 토큰`,
  /** Says that the value is made up, or is not for production. */
  madeUp: `
    change changeme changeit replace placeholder redacted masked hidden omitted removed todo tbd
    example sample dummy fake mock your insecure unused test tests testing dev development local localhost demo ci`,
  /** Names an account or a service. */
  account: `
    db database app user username admin root guest default anonymous integration
    postgres postgresql pg mysql mariadb mongo mongodb redis rabbit rabbitmq minio github openai`,
  /** Says nothing, but is no secret either. */
  plain: `
    api id domain host none empty access auth value here goes my the some super very strong secure top
    foo bar baz abc xyz hunter letmein qwerty me it this no not a an real for only in to please new
    tu su mi de la le mon ton votre dein mein ihr hier sua seu minha tua aqui aquí ici`,
}

export type Meaning = keyof typeof WORDS

export const MEANING_OF = new Map(
  Object.entries(WORDS).flatMap(([meaning, words]) =>
    words
      .trim()
      .split(/\s+/)
      .map((word) => [word, meaning as Meaning] as const),
  ),
)
