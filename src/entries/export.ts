void import('../steps/sub-actions.lazy.ts').then(({ runSubAction }) => runSubAction('export'))
