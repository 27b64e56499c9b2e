name: Platinum Angel
type: Artifact Creature - Angel
cost: '{7}'
pt: 4/4
keywords: [flying]
abilities:
- {kind: rule, rule: cant_lose, what: you}
- {kind: rule, rule: cant_win, what: opponents}
