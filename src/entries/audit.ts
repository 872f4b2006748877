void import('../steps/shared.lazy.ts').then(({ runSubAction }) => runSubAction('audit'))
