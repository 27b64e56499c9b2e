name: Aven Mindcensor
type: Creature - Bird Wizard
cost: '{2}{W}'
pt: 2/1
keywords: [flash, flying]
abilities:
- {kind: rule, rule: searches_top, what: opponents, amount: 4}
