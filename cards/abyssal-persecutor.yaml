name: Abyssal Persecutor
type: Creature - Demon
cost: '{2}{B}{B}'
pt: 6/6
keywords: [flying, trample]
abilities:
- {kind: rule, rule: cant_win, what: you}
- {kind: rule, rule: cant_lose, what: opponents}
