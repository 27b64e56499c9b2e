name: Invisible Stalker
type: Creature - Human Rogue
cost: '{1}{U}'
pt: 1/1
keywords: [hexproof]
abilities:
- {kind: rule, rule: cant_be_blocked}
